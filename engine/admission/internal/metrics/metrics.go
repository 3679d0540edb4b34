// Package metrics writes Prometheus' text format. The client libraries do work when a program
// starts, which every run of guard would pay for.
package metrics

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
)

// Registry holds metrics. It is safe for concurrent use once they are all declared.
type Registry struct {
	lock    sync.Mutex
	writers []func(*bytes.Buffer)
}

func (r *Registry) declare(name, kind, help string, write func(*bytes.Buffer)) {
	r.writers = append(r.writers, func(page *bytes.Buffer) {
		fmt.Fprintf(page, "# HELP %s %s\n# TYPE %[1]s %[3]s\n", name, help, kind)
		write(page)
	})
}

// Page returns every metric as it stands.
func (r *Registry) Page() []byte {
	r.lock.Lock()
	defer r.lock.Unlock()
	var page bytes.Buffer
	for _, write := range r.writers {
		write(&page)
	}
	return page.Bytes()
}

// Gauge declares a metric that is read when the page is written.
func (r *Registry) Gauge(name, help string, read func() int64) {
	r.declare(name, "gauge", help, func(page *bytes.Buffer) { fmt.Fprintln(page, name, read()) })
}

var labelEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`)

// Counter declares a counter, and returns what adds to it, given a value for each label.
func (r *Registry) Counter(name, help string, labels ...string) (add func(amount int, values ...string)) {
	counts := map[string]int{}
	r.declare(name, "counter", help, func(page *bytes.Buffer) {
		for _, series := range slices.Sorted(maps.Keys(counts)) {
			fmt.Fprintf(page, "%s{%s} %d\n", name, series, counts[series])
		}
	})
	return func(amount int, values ...string) {
		pairs := make([]string, len(labels))
		for i, label := range labels {
			pairs[i] = label + `="` + labelEscapes.Replace(values[i]) + `"`
		}
		r.lock.Lock()
		defer r.lock.Unlock()
		counts[strings.Join(pairs, ",")] += amount
	}
}

// Histogram declares a histogram with these upper bounds, and returns what observes a value.
func (r *Registry) Histogram(name, help string, bounds ...float64) (observe func(value float64)) {
	atMost, count, sum := make([]int, len(bounds)), 0, 0.0
	r.declare(name, "histogram", help, func(page *bytes.Buffer) {
		for i, bound := range bounds {
			fmt.Fprintf(page, "%s_bucket{le=\"%g\"} %d\n", name, bound, atMost[i])
		}
		fmt.Fprintf(page, "%s_bucket{le=\"+Inf\"} %d\n%[1]s_sum %[3]g\n%[1]s_count %[2]d\n", name, count, sum)
	})
	return func(value float64) {
		r.lock.Lock()
		defer r.lock.Unlock()
		count, sum = count+1, sum+value
		for i, bound := range bounds {
			if value <= bound {
				atMost[i]++
			}
		}
	}
}
