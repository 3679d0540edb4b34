package engine

import (
	"maps"
	"slices"
	"strings"
)

// Baseline holds the findings that are not new.
type Baseline struct {
	fingerprints map[string]bool
	digest       string
}

// NewBaseline takes what failed in an earlier result, or was in that result's own baseline.
// What was undecided or waived then is new if it fails now.
func NewBaseline(earlier *Result) *Baseline {
	known := make(map[string]bool, len(earlier.Findings))
	for i := range earlier.Findings {
		if finding := &earlier.Findings[i]; finding.Status == Fail || finding.Status == Baselined {
			known[finding.Fingerprint] = true
		}
	}
	return &Baseline{fingerprints: known, digest: shortHash(strings.Join(slices.Sorted(maps.Keys(known)), "\n"))}
}

func (b *Baseline) holds(finding *Finding) bool {
	return b != nil && b.fingerprints[finding.Fingerprint]
}
