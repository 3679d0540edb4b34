package engine

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
)

// policyDigest identifies the rules and the effective settings together, as "sha256:HEX".
func (e *Engine) policyDigest(settings *Settings) string {
	return fmt.Sprintf("sha256:%x", sha256.Sum256([]byte(e.rulesDigest()+"\n"+settings.digest())))
}

// digest covers all that can change a verdict, with the team and environment. It does not
// depend on where anything was written, nor on the time until a waiver expires.
func (s *Settings) digest() string {
	rules := make(map[string][]any, len(s.Rules))
	for id, rule := range s.Rules {
		if rules[id] = nil; rule.Enabled {
			params := map[string]any{}
			maps.Copy(params, rule.Params)
			rules[id] = []any{rule.Severity, params, rule.FailOnUnknown, rule.Lock != nil, rule.Lock != nil && rule.Lock.Blocks}
		}
	}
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
	parts := []any{s.threshold(), s.Team, s.Environment, rules, waivers, s.ForbidInlineWaivers, baseline}
	spelled, _ := json.Marshal(parts) // Params come from JSON, YAML or TOML.
	return fmt.Sprintf("sha256:%x", sha256.Sum256(spelled))
}
