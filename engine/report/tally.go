package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/guard/guard/bundles"
	"github.com/guard/guard/engine"
	"github.com/guard/guard/inputs/document"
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
	for _, severity := range severities {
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
		parts = append(parts, fmt.Sprintf("%d baselined", count))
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

// headline reads like "Failed: 2 errors in 12 resources".
func headline(result *engine.Result) string {
	counted := newTally(result)
	return fmt.Sprintf("%s: %s in %s", verdict(result), counted, plural(counted.resources, "resource"))
}

// changeGroup is everything that one action is planned for.
type changeGroup struct {
	Action    document.Action
	Addresses []string
	Destroys  bool
}

// changeGroups returns the planned actions, those that destroy something first.
func changeGroups(result *engine.Result) []changeGroup {
	groups := []changeGroup{
		{Action: document.Delete, Destroys: true}, {Action: document.Replace, Destroys: true}, {Action: document.Rebuild, Destroys: true},
		{Action: document.Update}, {Action: document.Create}, {Action: document.Forget},
	}
	for i := range groups {
		for j := range result.Inputs {
			input := &result.Inputs[j]
			for _, address := range input.Changes[groups[i].Action] {
				if len(result.Inputs) > 1 {
					address = inputName(input.Path) + ": " + address
				}
				groups[i].Addresses = append(groups[i].Addresses, address)
			}
		}
	}
	return slices.DeleteFunc(groups, func(group changeGroup) bool { return len(group.Addresses) == 0 })
}
