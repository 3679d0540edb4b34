package report

import (
	"fmt"
	"strings"

	"github.com/guard/guard/bundles"
	"github.com/guard/guard/engine"
)

// tally counts a result's findings.
type tally struct {
	// failing counts the failing findings by severity.
	failing   map[bundles.Severity]int
	byStatus  map[engine.Status]int
	resources int
}

func newTally(result *engine.Result) tally {
	counted := tally{failing: map[bundles.Severity]int{}, byStatus: map[engine.Status]int{}}
	for i := range result.Findings {
		finding := &result.Findings[i]
		counted.byStatus[finding.Status]++
		if finding.Status == engine.Fail {
			counted.failing[finding.Severity]++
		}
	}
	for i := range result.Inputs {
		counted.resources += result.Inputs[i].Resources
	}
	return counted
}

// String reads like "2 errors, 1 note, 3 waived".
func (t tally) String() string {
	var parts []string
	for _, severity := range []bundles.Severity{bundles.Error, bundles.Warning, bundles.Note} {
		if count := t.failing[severity]; count > 0 {
			parts = append(parts, plural(count, string(severity)))
		}
	}
	if len(parts) == 0 {
		parts = append(parts, "no findings")
	}
	if count := t.byStatus[engine.Waived]; count > 0 {
		parts = append(parts, fmt.Sprintf("%d waived", count))
	}
	if count := t.byStatus[engine.Baselined]; count > 0 {
		parts = append(parts, fmt.Sprintf("%d in the baseline", count))
	}
	return strings.Join(parts, ", ")
}

func verdict(result *engine.Result) string {
	switch {
	case len(result.Errors) > 0:
		return "Could not check"
	case result.Passed:
		return "Passed"
	}
	return "Failed"
}

func plural(count int, noun string) string {
	if count != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", count, noun)
}
