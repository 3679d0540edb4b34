package config_test

import (
	"encoding/binary"
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/guard/guard/engine"
	"github.com/guard/guard/engine/config"
	"github.com/guard/guard/inputs/document"
)

func withInlineWaiver(doc *document.Document, rule string) *document.Document {
	doc.Waivers = append(doc.Waivers, document.Waiver{Resources: []string{"web[0]"}, Rule: rule, Reason: "Mine", File: "main.tf", Line: 7})
	return doc
}

func writeBaseline(t testing.TB, dir string, result *engine.Result) {
	t.Helper()
	report, err := json.Marshal(result)
	if err != nil {
		t.Fatal(err)
	}
	// This is how PowerShell redirects.
	write(t, dir, "baseline.json", asUTF16("\uFEFF"+string(report), binary.LittleEndian))
}

func TestWaiversCoverOnlyWhatTheyName(t *testing.T) {
	sources := layered(t, `waivers:
  - {rule: acme/big, resource: "web[0]", reason: Exact}
  - {rule: acme/big, resource: "module.*.db", reason: By path, paths: old/**}
  - {rule: acme/big, resource: "web?", reason: No other wildcard}
  - {rule: acme/big, resource: "*", reason: For inputs that are not in this run, paths: [other/**]}
  - {rule: shop/open, resource: "*", reason: The rule is off}`)
	result := check(t, sources, config.Choices{}, things("old/a.json", "module.a.db", "web0"), things("new/a.json", "module.a.db", "web[0]"))
	if got := statuses(result, "acme/big"); got != "module.a.db=waived web0=fail module.a.db=fail web[0]=waived" || result.Passed {
		t.Errorf("got %s, passed %t", got, result.Passed)
	}
	if got := statuses(result, "acme/bigger"); strings.Contains(got, "waived") {
		t.Errorf("another rule was waived: %s", got)
	}
	if grant := *result.Findings[0].Waiver; grant != (engine.Grant{Reason: "By path", Source: "1.yaml:3"}) {
		t.Errorf("the finding says %+v", grant)
	}
	wantLines(t, result.Notices, "1.yaml:4: the waiver of acme/big on web? is unused: it matched no finding")
}

func TestAWaiverLastsThroughItsDay(t *testing.T) {
	sources := layered(t, `waivers: [{rule: acme/big, resource: "*", reason: Soon gone, expires: 2030-03-31}]`)
	if result := check(t, sources, config.Choices{}, things("a.json")); !result.Passed || len(result.Notices) > 0 {
		t.Errorf("on its last day: passed %t, %v", result.Passed, result.Notices)
	}
	result := check(t, sources, config.Choices{Now: today.Add(time.Minute)}, things("a.json"), things("b.json"))
	if result.Passed {
		t.Error("an expired waiver applied")
	}
	wantLines(t, result.Notices, "1.yaml:1: the waiver of acme/big on * expired on 2030-03-31 and no longer applies")
}

func TestInlineWaivers(t *testing.T) {
	for _, test := range []struct {
		files                []string
		rule, status, notice string
	}{
		{nil, "acme/*", "waived", ""},
		{nil, "acme/bigg", "fail", `main.tf:7: the waiver is ignored: no rule "acme/bigg"; did you mean "acme/big"?`},
		{nil, "graph/cycle", "fail", "main.tf:7: the waiver of graph/cycle is unused"},
		{[]string{"inline_waivers: false"}, "acme/big", "fail", "main.tf:7: the waiver is ignored, as the configuration forbids"},
		{[]string{"inline_waivers: false", "inline_waivers: true"}, "acme/big", "fail", "2.yaml:1: cannot allow inline waivers: locked at 1.yaml:1"},
		{[]string{"inline_waivers: false\nteams: {pay: {paths: '*', inline_waivers: true}}"}, "acme/big", "waived", ""},
		{[]string{"teams: {pay: {paths: '*', inline_waivers: false}}", "teams: {pay: {paths: x}}"}, "acme/big", "fail", "2.yaml:1: cannot change the paths"},
		{[]string{"locked: [acme/big]"}, "acme/*", "fail", "main.tf:7: cannot waive acme/big: locked at 1.yaml:1"},
	} {
		result := check(t, layered(t, test.files...), config.Choices{}, withInlineWaiver(things("a.json", "db", "web[0]"), test.rule))
		notices := strings.Join(result.Notices, "\n")
		if got := statuses(result, "acme/big"); got != "db=fail web[0]="+test.status || !strings.HasPrefix(notices, test.notice) || test.notice == "" && notices != "" {
			t.Errorf("%+v: got %s with %q", test, got, notices)
		}
	}
}

func TestAnInlineReasonIsMasked(t *testing.T) {
	doc := withInlineWaiver(things("a.json"), "acme/big")
	doc.Waivers[0].Reason, doc.Secrets = "it is quiet-walrus", []document.Secret{{Value: "quiet-walrus"}}
	if reason := check(t, layered(t), config.Choices{}, doc).Findings[0].Waiver.Reason; strings.Contains(reason, "walrus") {
		t.Errorf("the reason is %q", reason)
	}
}

func TestABaselineLetsOnlyOldFailuresPass(t *testing.T) {
	earlier := things("a.json", "old", "undecided", "waived")
	earlier.Resources["undecided"].Properties = map[string]any{"Size": &document.Unknown{}}
	sources := layered(t)
	writeBaseline(t, sources.Dir, check(t, layered(t, "waivers: [{rule: acme/big, resource: waived, reason: Then}]"), config.Choices{}, earlier))

	choices := config.Choices{Baseline: "baseline.json"}
	result := check(t, sources, choices, things("a.json", "new", "old", "undecided", "waived"))
	if got := statuses(result, "acme/big"); got != "new=fail old=baseline undecided=fail waived=fail" || result.Passed {
		t.Errorf("got %s, passed %t", got, result.Passed)
	}
	writeBaseline(t, sources.Dir, result)
	if !check(t, sources, choices, things("a.json", "new", "old")).Passed {
		t.Error("a report made with a baseline is no baseline")
	}
}

func TestThePolicyDigestFollowsEffectAndNotPlace(t *testing.T) {
	const waiver = "waivers: [{rule: acme/big, resource: a, reason: b, expires: 2030-03-31}]"
	digest := func(choices config.Choices, files ...string) string {
		sources := layered(t, files...)
		writeBaseline(t, sources.Dir, engine.Unchecked())
		return check(t, sources, choices, things("a.json")).Inputs[0].PolicyDigest
	}
	moved := digest(config.Choices{Now: today.AddDate(-1, 0, 0)}, "fail_on: error", "\n\n"+waiver+"\nlocked: [acme/big]", "rules: {acme/big: {enabled: false}}")
	if moved != digest(config.Choices{}, "locked: [acme/big]\n"+waiver) {
		t.Error("the digest changed with places, the time or a refused attempt")
	}
	seen := map[string]bool{}
	for i, each := range []string{
		moved, digest(config.Choices{}), digest(config.Choices{}, waiver), digest(config.Choices{}, "locked: [acme/big]"),
		digest(config.Choices{}, "inline_waivers: false"), digest(config.Choices{}, "rules: {acme/big: {params: {limit: 2}}}"),
		digest(config.Choices{}, "rules: {acme/big: {on_unknown: fail}}"), digest(config.Choices{Baseline: "baseline.json"}),
		digest(config.Choices{FailOn: "never"}), digest(config.Choices{Only: []string{"acme"}}), digest(config.Choices{Team: "pay"}),
	} {
		if seen[each] {
			t.Errorf("policy %d has the digest of an earlier one", i)
		}
		seen[each] = true
	}
}
