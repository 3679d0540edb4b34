package engine

import (
	"maps"

	"github.com/guard/guard/bundles"
)

// Never is the FailOn that no finding reaches.
const Never bundles.Severity = "never"

// Policy gives the settings for each input, so that one run can treat each by its team.
type Policy interface {
	For(inputPath string) (*Settings, error)
}

// Settings are the effective choices for one input. They are a Policy for every input.
type Settings struct {
	// FailOn is the least severity that fails the run, or Never.
	FailOn      bundles.Severity
	Team        string
	Environment string
	// Rules is keyed by ID. A rule that is not here runs as its metadata says.
	Rules map[string]RuleSettings
}

// RuleSettings are the effective choices for one rule.
type RuleSettings struct {
	Enabled  bool
	Severity bundles.Severity
	Params   map[string]any
	// FailOnUnknown makes an undecided finding fail.
	FailOnUnknown bool
}

// Defaults returns the settings that hold without any configuration.
func Defaults(rules *bundles.Set) *Settings {
	settings := &Settings{FailOn: bundles.Error, Rules: map[string]RuleSettings{}}
	for _, rule := range rules.Rules() {
		settings.Rules[rule.ID] = settings.of(rule)
	}
	return settings
}

// For returns s.
func (s *Settings) For(string) (*Settings, error) { return s, nil }

func (s *Settings) of(rule *bundles.Rule) RuleSettings {
	if chosen, isChosen := s.Rules[rule.ID]; isChosen {
		return chosen
	}
	return RuleSettings{Enabled: !rule.OptIn, Severity: rule.Severity, Params: maps.Clone(rule.Params)}
}
