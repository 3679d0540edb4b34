package engine

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"time"

	"github.com/guard/guard/bundles"
	"github.com/guard/guard/engine/internal/waiving"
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
	// Waivers apply to locked rules too: whoever sets a Lock leaves out those that it forbids.
	Waivers []Waiver
	// ForbidInlineWaivers ignores the waivers that an input grants itself.
	ForbidInlineWaivers bool
	// Baseline may be nil.
	Baseline *Baseline
	// Now decides which waivers have expired, and is guard.today for rules. Zero means the time of the check.
	Now time.Time
	// Notices go into the result, each once however many inputs have it.
	Notices []string
}

// RuleSettings are the effective choices for one rule.
type RuleSettings struct {
	Enabled  bool
	Severity bundles.Severity
	Params   map[string]any
	// FailOnUnknown makes an undecided finding fail.
	FailOnUnknown bool
	// Lock is nil unless the rule is locked.
	Lock *Lock
}

// Lock keeps a rule's findings out of the baseline and from inline waivers.
type Lock struct {
	// Source says where it was set.
	Source string
	// Blocks makes a failing finding fail the run whatever FailOn is.
	Blocks bool
}

// Waiver accepts the findings of some rules on some resources. They stay in the result.
type Waiver struct {
	// Rules are IDs.
	Rules []string
	// Resource is an address, in which "*" stands for any text and nothing else is special.
	Resource string
	// Shared is true when it is also for inputs that this run does not see, so that being unused here says nothing.
	Shared bool
	Grant
}

// Expired reports whether the grant's last day is over. The zero time means the present.
func (g *Grant) Expired(now time.Time) bool { return (*waiving.Grant)(g).Expired(now) }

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

// OnlyLocked returns the settings with every rule off that is not locked, or nil when none is.
func (s *Settings) OnlyLocked() *Settings {
	locked, anyLocked := *s, false
	locked.Rules = make(map[string]RuleSettings, len(s.Rules))
	for id, rule := range s.Rules {
		rule.Enabled = rule.Enabled && rule.Lock != nil
		locked.Rules[id], anyLocked = rule, anyLocked || rule.Enabled
	}
	if !anyLocked {
		return nil
	}
	return &locked
}

func (s *Settings) of(rule *bundles.Rule) RuleSettings {
	if chosen, isChosen := s.Rules[rule.ID]; isChosen {
		return chosen
	}
	return RuleSettings{Enabled: !rule.OptIn, Severity: rule.Severity, Params: maps.Clone(rule.Params)}
}

func (s *Settings) params(rule *bundles.Rule) map[string]any { return s.of(rule).Params }

func (s *Settings) waiving() *waiving.Settings {
	configured := make([]waiving.Waiver, len(s.Waivers))
	for i, w := range s.Waivers {
		configured[i] = waiving.Waiver{Rules: w.Rules, Resource: w.Resource, Shared: w.Shared, Grant: waiving.Grant(w.Grant)}
	}
	return &waiving.Settings{
		Configured: configured, ForbidInline: s.ForbidInlineWaivers, Now: s.Now,
		IsEnabled: func(rule *bundles.Rule) bool { return s.of(rule).Enabled },
		Lock: func(id string) (string, bool) {
			if lock := s.Rules[id].Lock; lock != nil {
				return lock.Source, true
			}
			return "", false
		},
	}
}

// policyDigest identifies the rules and the effective settings together, as "sha256:HEX".
func (e *Engine) policyDigest(settings *Settings) string {
	return fmt.Sprintf("sha256:%x", sha256.Sum256([]byte(e.rulesDigest()+"\n"+settings.digest(e.rules))))
}

// digest covers all that can change a verdict, with the team and environment. It does not
// depend on where anything was written, nor on the time until a waiver expires.
// The rules, which are sorted by ID, only save it the sorting.
func (s *Settings) digest(rules []*bundles.Rule) string {
	var waivers [][]any
	for _, w := range s.Waivers {
		if !w.Expired(s.Now) {
			waivers = append(waivers, []any{w.Rules, w.Resource, w.Reason, w.Expires})
		}
	}
	baseline := ""
	if s.Baseline != nil {
		baseline = s.Baseline.digest
	}
	before, _ := json.Marshal([]any{s.threshold(), s.Team, s.Environment})
	after, _ := json.Marshal([]any{waivers, s.ForbidInlineWaivers, baseline})
	digest := sha256.New()
	for _, part := range [][]byte{before[:len(before)-1], {','}, s.spellRules(s.sortedIDs(rules)), {','}, after[1:]} {
		digest.Write(part)
	}
	return fmt.Sprintf("sha256:%x", digest.Sum(nil))
}

func (s *Settings) sortedIDs(rules []*bundles.Rule) []string {
	ids := make([]string, 0, len(s.Rules))
	for _, rule := range rules {
		if _, isChosen := s.Rules[rule.ID]; isChosen {
			ids = append(ids, rule.ID)
		}
	}
	if len(ids) < len(s.Rules) {
		return slices.Sorted(maps.Keys(s.Rules))
	}
	return ids
}

// spellRules writes JSON by hand, as marshalling a thousand rules would be a tenth of a small check.
func (s *Settings) spellRules(ids []string) []byte {
	spelled := append(make([]byte, 0, 72*len(s.Rules)), '{')
	for i, id := range ids {
		if i > 0 {
			spelled = append(spelled, ',')
		}
		spelled = append(append(append(spelled, '"'), id...), `":`...)
		rule := s.Rules[id]
		if !rule.Enabled {
			spelled = append(spelled, "null"...)
			continue
		}
		params := []byte("{}")
		if len(rule.Params) > 0 {
			params, _ = json.Marshal(rule.Params) // They come from JSON, YAML or TOML.
		}
		spelled = append(append(append(append(spelled, `["`...), rule.Severity...), `",`...), params...)
		for _, flag := range []bool{rule.FailOnUnknown, rule.Lock != nil, rule.Lock != nil && rule.Lock.Blocks} {
			spelled = strconv.AppendBool(append(spelled, ','), flag)
		}
		spelled = append(spelled, ']')
	}
	return append(spelled, '}')
}
