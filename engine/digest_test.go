package engine

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"testing"

	"github.com/guard/guard/bundles"
)

func TestTheDigestIsThatOfTheSettingsAsJSON(t *testing.T) {
	params := map[string]any{"most": 2, "keys": []string{"<Owner>"}}
	settings := &Settings{FailOn: Never, Team: `w"eb`, Rules: map[string]RuleSettings{
		"b/off":    {Severity: "error"},
		"a/plain":  {Enabled: true, Severity: "note"},
		"c/locked": {Enabled: true, Severity: "error", Params: params, FailOnUnknown: true, Lock: &Lock{Blocks: true}},
	}}
	spelled, err := json.Marshal([]any{"never", `w"eb`, "", map[string][]any{
		"b/off": nil, "a/plain": {"note", map[string]any{}, false, false, false}, "c/locked": {"error", params, true, true, true},
	}, nil, false, ""})
	want := fmt.Sprintf("sha256:%x", sha256.Sum256(spelled))
	for _, rules := range [][]*bundles.Rule{nil, {{ID: "c/locked"}}, {{ID: "a/plain"}, {ID: "b/off"}, {ID: "b/unset"}, {ID: "c/locked"}}} {
		if got := settings.digest(rules); err != nil || got != want {
			t.Errorf("with %d rules: got %s, want %s (%v)", len(rules), got, want, err)
		}
	}
}
