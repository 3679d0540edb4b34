package report

import (
	"slices"

	"github.com/guard/guard/bundles"
	"github.com/guard/guard/engine"
)

// choose returns the findings to list for a person, and the other failing ones counted by rule.
func (o Options) choose(result *engine.Result) (listed []*engine.Finding, folded map[string]int) {
	folded = map[string]int{}
	for i := range result.Findings {
		switch finding := &result.Findings[i]; {
		case o.lists(finding):
			listed = append(listed, finding)
		case finding.Status == engine.Fail:
			folded[finding.Rule]++
		}
	}
	return listed, folded
}

// lists keeps notes from burying errors, but never hides why the run failed.
func (o Options) lists(finding *engine.Finding) bool {
	wanted := finding.Severity != bundles.Note || o.Notes || finding.Blocking
	return finding.Status == engine.Fail && wanted || finding.Status == engine.Undecided && o.Undecided
}

// withStatus returns the findings that have one of the statuses, most urgent first.
func withStatus(result *engine.Result, statuses ...engine.Status) []*engine.Finding {
	var findings []*engine.Finding
	for i := range result.Findings {
		if slices.Contains(statuses, result.Findings[i].Status) {
			findings = append(findings, &result.Findings[i])
		}
	}
	sortByUrgency(findings)
	return findings
}

// sortByUrgency lets a reader or a size limit stop anywhere and have missed the least.
func sortByUrgency(findings []*engine.Finding) {
	rank := func(finding *engine.Finding) int {
		rank := slices.Index(severities, finding.Severity)
		if !finding.Blocking {
			rank += len(severities)
		}
		if finding.Status != engine.Fail {
			rank += len(severities)
		}
		return rank
	}
	slices.SortStableFunc(findings, func(a, b *engine.Finding) int { return rank(a) - rank(b) })
}

var severities = []bundles.Severity{bundles.Error, bundles.Warning, bundles.Note}

func groupByInput(findings []*engine.Finding) map[string][]*engine.Finding {
	groups := map[string][]*engine.Finding{}
	for _, finding := range findings {
		groups[finding.Input] = append(groups[finding.Input], finding)
	}
	return groups
}
