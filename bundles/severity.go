package bundles

import "slices"

// Severity says how much a finding matters.
type Severity string

// The severities, gravest first.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
	Note    Severity = "note"
)

var gravestFirst = []Severity{Error, Warning, Note}

// Valid reports whether s is one of the three severities.
func (s Severity) Valid() bool { return slices.Contains(gravestFirst, s) }

// AtLeast reports whether s is as grave as other. It is false when either is not valid.
func (s Severity) AtLeast(other Severity) bool {
	return s.Valid() && slices.Index(gravestFirst, s) <= slices.Index(gravestFirst, other)
}
