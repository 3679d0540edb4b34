package engine

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"strconv"
	"strings"
)

// fingerprint leaves out lines, list positions, values and wording, which all change while
// the fault stays the same.
func (w *findingWriter) fingerprint(finding *Finding, claimed *claim) string {
	parts := []string{finding.Rule, finding.Input, finding.Resource}
	for _, cited := range claimed.citations {
		parts = append(parts, cited.resource, cited.name)
		for _, key := range cited.keys {
			if name, isName := key.(string); isName {
				parts = append(parts, name)
			}
		}
		if cited.fact != nil {
			details, _ := w.masker.Value(cited.holder, cited.fact.Details)
			spelled, _ := json.Marshal(details) // Document values always encode.
			parts = append(parts, cited.fact.Kind, string(spelled))
		}
	}
	return shortHash(strings.Join(parts, "\x00"))
}

// numberTwins gives findings that differ only in list position a fingerprint each.
// Failing ones come first, so that an undecided twin cannot take over theirs.
func numberTwins(findings []Finding) {
	seen := make(map[string]int, len(findings))
	for _, status := range []Status{Fail, Undecided} {
		for i := range findings {
			if shared := findings[i].Fingerprint; findings[i].Status == status {
				if seen[shared]++; seen[shared] > 1 {
					findings[i].Fingerprint = shortHash(shared + strconv.Itoa(seen[shared]))
				}
			}
		}
	}
}

func shortHash(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:16])
}
