package bundles_test

import (
	"testing"
	"testing/fstest"

	"github.com/guard/guard/bundles"
)

func TestRestoreNeedsNoFiles(t *testing.T) {
	folder := fstest.MapFS{"named/rule.rego": {Data: []byte(`# METADATA
# title: Anything
# custom: {severity: error, types: ["*"], remedy: Remove it.}
package rules.acme.anything

import data.guard

deny contains guard.finding("it is there", []) if input.resources.Forbidden
`)}}
	builtin, err := bundles.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	set, err := builtin.With("team", folder)
	if err != nil {
		t.Fatal(err)
	}
	clear(folder)
	snapshot, err := set.Snapshot()
	if err != nil {
		t.Fatal(err)
	}
	restored, err := bundles.Restore(snapshot)
	if err != nil {
		t.Fatal(err)
	}
	if rule := restored.Rule("acme/anything"); rule == nil || rule.Bundle != "team" || restored.Digest() != set.Digest() {
		t.Errorf("restored %+v with digest %s, want %s", rule, restored.Digest(), set.Digest())
	}
}
