package engine

import "github.com/guard/guard/bundles"

// override applies the settings to what a rule found, and decides whether it fails the run.
func (s *Settings) override(finding *Finding, rule *bundles.Rule) {
	chosen := s.of(rule)
	if chosen.Severity.Valid() {
		finding.Severity = chosen.Severity
	}
	if finding.Status == Undecided && chosen.FailOnUnknown {
		finding.Status = Fail
	}
	finding.Blocking = finding.Status == Fail && finding.Severity.AtLeast(s.threshold())
}

// threshold keeps a FailOn that was left empty from passing everything.
func (s *Settings) threshold() bundles.Severity {
	if s.FailOn == Never || s.FailOn.Valid() {
		return s.FailOn
	}
	return bundles.Error
}
