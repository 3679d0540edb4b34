// Package debug gathers what a rule prints, and where it stops.
package debug

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/topdown"
	"github.com/open-policy-agent/opa/v1/topdown/print"
)

const (
	maxLines = 1000
	// maxStops is how often a trace shows one line of Rego stopping.
	maxStops = 10
	// maxValueLength is where a trace cuts a value. Cutting comes after masking, or half a secret would show.
	maxValueLength = 100
)

// Log is the print hook and the tracer for one rule on one input. It is safe for concurrent use.
type Log struct {
	traced []string

	lock    sync.Mutex
	lines   []line
	dropped int
	notices []string
	stops   map[string]int
}

// line keeps apart what is the rule's own text and what may hold a secret.
type line struct {
	fixed, printed string
	values         []string
}

// NewLog returns a log that also traces these files.
func NewLog(traced []string) *Log { return &Log{traced: traced, stops: map[string]int{}} }

func (l *Log) add(added line) {
	l.lock.Lock()
	defer l.lock.Unlock()
	if len(l.lines) < maxLines {
		l.lines = append(l.lines, added)
	} else {
		l.dropped++
	}
}

// Notice records, once, something that belongs in the report.
func (l *Log) Notice(text string) {
	l.lock.Lock()
	defer l.lock.Unlock()
	if !slices.Contains(l.notices, text) {
		l.notices = append(l.notices, text)
	}
}

// Print implements print.Hook.
func (l *Log) Print(call print.Context, text string) error {
	l.add(line{fixed: place(call.Location), printed: text})
	return nil
}

func place(at *ast.Location) string {
	if at == nil || at.File == "" {
		return ""
	}
	return fmt.Sprintf("%s:%d: ", at.File, at.Row)
}

// Enabled implements topdown.QueryTracer.
func (l *Log) Enabled() bool { return len(l.traced) > 0 }

// Config implements topdown.QueryTracer.
func (*Log) Config() topdown.TraceConfig { return topdown.TraceConfig{PlugLocalVars: true} }

// TraceEvent records the expressions of the traced files that are false or undefined, and their notes.
func (l *Log) TraceEvent(event topdown.Event) {
	expr, isExpr := event.Node.(*ast.Expr)
	if !isExpr || expr.Location == nil || !slices.Contains(l.traced, expr.Location.File) {
		return
	}
	at := place(expr.Location)
	if event.Op == topdown.NoteOp {
		l.add(line{fixed: at, printed: event.Message})
	}
	if event.Op != topdown.FailOp {
		return
	}
	code, _, _ := strings.Cut(string(expr.Location.Text), "\n")
	l.lock.Lock()
	l.stops[at]++
	stops := l.stops[at]
	l.lock.Unlock()
	switch {
	case stops <= maxStops:
		l.add(line{fixed: at + "false or undefined: " + code, values: variables(&event)})
	case stops == maxStops+1:
		l.add(line{fixed: at + "and more"})
	}
}

// variables spells those that the author named, with a resource as its address.
func variables(event *topdown.Event) []string {
	var spelled []string
	for compiled, written := range event.LocalMetadata {
		value := event.Locals.Get(compiled)
		if value == nil || written.Name.IsGenerated() || written.Name.IsWildcard() || !value.IsGround() {
			continue
		}
		spelled = append(spelled, string(written.Name)+" = "+spell(value))
	}
	slices.Sort(spelled)
	return spelled
}

func spell(value ast.Value) string {
	switch value := value.(type) {
	case ast.Object:
		if address := value.Get(ast.InternedTerm("address")); address != nil && value.Get(ast.InternedTerm("type")) != nil {
			if name, isText := address.Value.(ast.String); isText {
				return "<" + string(name) + ">"
			}
		}
	case *ast.Array:
		var items []string
		value.Foreach(func(item *ast.Term) { items = append(items, spell(item.Value)) })
		return "[" + strings.Join(items, ", ") + "]"
	}
	return value.String()
}

// Summarise ends a trace.
func (l *Log) Summarise(findings int) {
	if l.Enabled() {
		l.add(line{fixed: fmt.Sprintf("%s: findings: %d", l.traced[0], findings)})
	}
}

// Masked returns the lines and the notices so far.
func (l *Log) Masked(mask func(string) string) (lines, notices []string) {
	l.lock.Lock()
	defer l.lock.Unlock()
	for _, each := range l.lines {
		text := each.fixed + mask(each.printed)
		for _, value := range each.values {
			name, spelled, _ := strings.Cut(value, " = ")
			text += "; " + name + " = " + shorten(mask(spelled))
		}
		lines = append(lines, text)
	}
	if l.dropped > 0 {
		lines = append(lines, fmt.Sprintf("%d more lines are left out", l.dropped))
	}
	for _, notice := range l.notices {
		notices = append(notices, mask(notice))
	}
	return lines, notices
}

func shorten(text string) string {
	if len(text) <= maxValueLength {
		return text
	}
	return strings.ToValidUTF8(text[:maxValueLength], "") + "..."
}
