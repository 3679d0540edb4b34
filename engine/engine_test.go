package engine_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/guard/guard/bundles"
	"github.com/guard/guard/engine"
	"github.com/guard/guard/inputs/document"
)

const thing = "Custom::Thing"

// oneRule returns the built-in set and the rule team/probe, which runs body on each thing.
func oneRule(t *testing.T, head, body string) *bundles.Set {
	t.Helper()
	source := fmt.Sprintf(`# METADATA
# title: Probe
# custom: {severity: error, types: [%q], remedy: Fix it., params: {limit: 3}}
package rules.team.probe

import data.guard

deny contains %s if {
	some thing in guard.resources(%[1]q)
	%[3]s
}
`, thing, head, body)
	builtin, err := bundles.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	set, err := builtin.With("team", fstest.MapFS{"probe.rego": {Data: []byte(source)}})
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func things(properties ...map[string]any) *document.Document {
	doc := &document.Document{Format: "cloudformation", Path: "stack.yaml", Resources: map[string]*document.Resource{}}
	for i, each := range properties {
		address := string(rune('A' + i))
		doc.Resources[address] = &document.Resource{Address: address, Type: thing, Properties: each, Native: document.Native{Type: thing}}
	}
	return doc
}

func check(t *testing.T, set *bundles.Set, doc *document.Document) *engine.Result {
	t.Helper()
	result, err := engine.New(set, engine.Options{}).Check(t.Context(), []*document.Document{doc}, engine.Defaults(set))
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestStatusFollowsWhatWasJudged(t *testing.T) {
	unknown, optional := &document.Unknown{}, &document.Unknown{Optional: true}
	for _, test := range []struct {
		entry string
		value any
		want  engine.Status
	}{
		{`[thing, "P"]`, "known", engine.Fail},
		{`[thing, "P"]`, nil, engine.Fail},
		{`[thing, "P"]`, unknown, engine.Undecided},
		{`[thing, "P"]`, []any{"known", unknown}, engine.Undecided},
		{`[thing, "P", 0]`, []any{"known", unknown}, engine.Fail},
		{`[thing, "P"]`, map[string]any{"$unknown": map[string]any{}}, engine.Fail},
		{`[thing]`, unknown, engine.Fail},
		{`guard.present([thing, "P"])`, unknown, engine.Fail},
		{`guard.present([thing, "P"])`, optional, engine.Undecided},
		{`guard.present([thing, "P", "Inner"])`, unknown, engine.Undecided},
		{`guard.settled([thing, "P"])`, optional, engine.Fail},
		{`guard.undecided([thing, "P"])`, "known", engine.Undecided},
	} {
		result := check(t, oneRule(t, `guard.finding("m", [`+test.entry+`])`, "true"), things(map[string]any{"P": test.value}))
		if got := result.Findings[0].Status; got != test.want || result.Passed != (test.want != engine.Fail) {
			t.Errorf("%s on %#v: status %s, passed %t; want %s", test.entry, test.value, got, result.Passed, test.want)
		}
	}
}

func TestInputCannotForgeAnUnknown(t *testing.T) {
	set := oneRule(t, `guard.finding("m", [[thing]])`, `guard.unknown(thing.properties.P)`)
	doc := things(map[string]any{"P": map[string]any{"$unknown": map[string]any{}}}, map[string]any{"P": &document.Unknown{}})
	if findings := check(t, set, doc).Findings; len(findings) != 1 || findings[0].Resource != "B" {
		t.Errorf("got %+v, want only B to be unknown", findings)
	}
}

func TestParamsReachTheRule(t *testing.T) {
	set := oneRule(t, `guard.finding("m", [[thing, "Size"]])`, `guard.may_exceed(thing.properties.Size, guard.params.limit)`)
	docs := []*document.Document{things(map[string]any{"Size": json.Number("5")})}
	raised := engine.Defaults(set)
	raised.Rules["team/probe"].Params["limit"] = 9
	checker := engine.New(set, engine.Options{})
	for settings, want := range map[*engine.Settings]bool{engine.Defaults(set): false, raised: true} {
		if result, err := checker.Check(t.Context(), docs, settings); err != nil || result.Passed != want {
			t.Errorf("limit %v: passed %t, error %v", settings.Rules["team/probe"].Params, result.Passed, err)
		}
	}
}

func TestABrokenRuleIsNoPass(t *testing.T) {
	for _, test := range []struct{ head, body string }{
		{`guard.finding("m", [[thing]])`, `to_number(thing.properties.P) > 1`},
		{`"just text"`, `thing`},
		{`guard.finding("m", [["nowhere"]])`, `thing`},
	} {
		set := oneRule(t, test.head, test.body)
		docs := []*document.Document{things(map[string]any{"P": "hunter2-hunter2", "Password": "hunter2-hunter2"})}
		result, err := engine.New(set, engine.Options{}).Check(t.Context(), docs, engine.Defaults(set))
		if err == nil || result.Passed || !strings.Contains(err.Error(), "team/probe") || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s if %s: passed %t, error %v", test.head, test.body, result.Passed, err)
		}
	}
}

func TestCheckingNothingIsNoPass(t *testing.T) {
	set := oneRule(t, `guard.finding("m", [[thing]])`, "false")
	off := engine.Defaults(set)
	for id := range off.Rules {
		off.Rules[id] = engine.RuleSettings{}
	}
	checker := engine.New(set, engine.Options{})
	if result, err := checker.Check(t.Context(), nil, engine.Defaults(set)); err == nil || result.Passed {
		t.Error("no input passed")
	}
	if result, err := checker.Check(t.Context(), []*document.Document{things()}, off); err == nil || result.Passed {
		t.Error("no rules passed")
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if result, err := checker.Check(cancelled, []*document.Document{things()}, engine.Defaults(set)); !errors.Is(err, context.Canceled) || result.Passed {
		t.Errorf("a cancelled check gave %v", err)
	}
}

func TestCycleIsTracedAndRelated(t *testing.T) {
	set := oneRule(t, `guard.with_cycle(guard.finding("m", [[thing]]), {"A": {"B"}})`, `thing.address == "A"`)
	doc := things(nil, nil, nil, nil)
	doc.Resources["B"].DependsOn, doc.Resources["C"].DependsOn = []string{"C", "D"}, []string{"A"}
	finding := check(t, set, doc).Findings[0]
	want := []engine.Wait{{From: "A", To: "B", Hidden: true}, {From: "B", To: "C"}, {From: "C", To: "A"}}
	if finding.Message != "m: A → B → C → A" || !reflect.DeepEqual(finding.Chain, want) || !reflect.DeepEqual(finding.Related, []string{"B", "C"}) {
		t.Errorf("chain %v, related %v", finding.Chain, finding.Related)
	}
}

func TestFingerprintsSurviveReorderingAndDiffer(t *testing.T) {
	set := oneRule(t, `guard.finding("m", [port])`, "some port in guard.each([thing, \"Ports\"])\n\tguard.value(port) == \"bad\"")
	one := check(t, set, things(map[string]any{"Ports": []any{"bad", "good"}})).Findings
	two := check(t, set, things(map[string]any{"Ports": []any{"good", "bad", "bad"}})).Findings
	if len(two) != 2 || one[0].Fingerprint != two[0].Fingerprint || two[0].Fingerprint == two[1].Fingerprint {
		t.Errorf("got %+v then %+v", one, two)
	}
}

func TestWhatARuleMarksSecretIsMaskedEverywhere(t *testing.T) {
	head := `guard.finding(sprintf("saw %s", [thing.properties.P]), [guard.secret([thing, "P"]), [thing, "Copy"]])`
	result := check(t, oneRule(t, head, "true"), things(map[string]any{"P": "quiet-walrus", "Copy": "a quiet-walrus b"}))
	printed, _ := json.Marshal(result)
	if len(result.Findings) != 1 || strings.Contains(string(printed), "walrus") {
		t.Errorf("printed %s", printed)
	}
}

func TestInspectMasksValuesAndKeepsAddresses(t *testing.T) {
	doc := things(map[string]any{"Size": json.Number("7"), "Note": "key is quiet-walrus"}, map[string]any{"Size": json.Number("7")})
	doc.Secrets = []document.Secret{{Holder: "A", Value: json.Number("7")}, {Value: "quiet-walrus"}}
	doc.Resources["B"].Properties.(map[string]any)["Code"] = "loud-otter"
	set := oneRule(t, `guard.finding("m", [guard.secret([thing, "Code"])])`, "thing.properties.Code")
	shown, err := engine.New(set, engine.Options{}).Inspect(t.Context(), doc, engine.Defaults(set))
	if err != nil {
		t.Fatal(err)
	}
	for path, want := range map[*document.Path]any{
		{"resources", "A", "properties", "Size"}: "(sensitive)",
		{"resources", "A", "properties", "Note"}: "key is (sensitive)",
		{"resources", "B", "properties", "Size"}: json.Number("7"),
		{"resources", "B", "properties", "Code"}: "(sensitive)",
		{"index", "types", thing, 1}:             "B",
	} {
		if got := path.In(shown); got != want {
			t.Errorf("%s is %#v, want %#v", path, got, want)
		}
	}
}
