package config_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/guard/guard/engine/config"
	"github.com/guard/guard/inputs/document"
)

const locking = `locked: [acme/big]
rules: {acme/big: {on_unknown: fail}}
teams:
  pay: {paths: [pay/**]}
  old: {paths: [old/**], rules: {acme/big: {enabled: false}}}
environments:
  live:
  trial: {waivers: [{rule: acme/big, resource: "*", reason: Granted here}]}
`

func TestEachRouteRoundALockIsRefusedAndReported(t *testing.T) {
	for _, test := range []struct {
		later   string
		choices config.Choices
		attempt string
	}{
		{later: "rules: {acme/big: {enabled: false}}", attempt: "2.yaml:1: cannot disable acme/big"},
		{later: `rules: {"*": {enabled: false}}`, attempt: "2.yaml:1: cannot disable acme/big"},
		{later: "rules: {acme/*: {severity: note}}", attempt: "2.yaml:1: cannot lower the severity of acme/big"},
		{later: "rules: {acme/big: {on_unknown: report}}", attempt: "2.yaml:1: cannot relax on_unknown for acme/big"},
		{later: "rules: {acme/big: {params: {maxSizes: [large]}}}", attempt: "2.yaml:1: cannot change the params of acme/big"},
		{later: `waivers: [{rule: "*", resource: "*", reason: Mine}]`, attempt: "2.yaml:1: cannot waive acme/big"},
		{later: "locked: []\nfail_on: never", attempt: "2.yaml:2: cannot let findings of acme/big pass"},
		{later: "locked: [acme/big]\nrules: {acme/big: {enabled: false}}", attempt: "2.yaml:2: cannot disable acme/big"},
		{later: "teams: {pay: {environments: {live: {fail_on: never}}}}", choices: config.Choices{Environment: "live"}, attempt: "2.yaml:1: cannot let findings of acme/big pass"},
		{later: "teams: {old: {paths: [pay/**]}}", attempt: "2.yaml:1: cannot change the paths of team old"},
		{later: "teams: {pay: {paths: []}}", attempt: "2.yaml:1: cannot change the paths of team pay"},
		{later: "teams: {mine: {paths: [pay/a.json]}}", attempt: "2.yaml:1: cannot take inputs from team pay"},
		{later: "teams: {mine: {}}", choices: config.Choices{Variables: []string{"GUARD_TEAM=mine"}}, attempt: "GUARD_TEAM: cannot take inputs from team pay"},
		{choices: config.Choices{FailOn: "never"}, attempt: "--fail-on: cannot let findings of acme/big pass"},
		{choices: config.Choices{Variables: []string{"GUARD_FAIL_ON=never"}}, attempt: "GUARD_FAIL_ON: cannot let findings of acme/big pass"},
		{choices: config.Choices{Only: []string{"security"}}, attempt: "--only: cannot leave out acme/big"},
		{choices: config.Choices{Baseline: "baseline.json"}, attempt: "the baseline cannot hold findings of acme/big"},
	} {
		doc := things("pay/a.json", "known", "unknown")
		doc.Resources["unknown"].Properties = map[string]any{"Size": &document.Unknown{}}
		sources := layered(t, locking, test.later)
		writeBaseline(t, sources.Dir, check(t, layered(t), config.Choices{}, doc))
		result := check(t, sources, test.choices, doc)
		if got := statuses(result, "acme/big"); result.Passed || got != "known=fail unknown=fail" || result.Inputs[0].Team != "pay" {
			t.Errorf("%s: passed %t with %s as team %s", test.attempt, result.Passed, got, result.Inputs[0].Team)
		}
		wantLines(t, result.Notices, test.attempt+": locked at 1.yaml:1")
	}
}

func TestTheLockingFileMayMakeExceptions(t *testing.T) {
	sources := layered(t, locking, "fail_on: error")
	for input, choices := range map[string]config.Choices{"old/a.json": {}, "pay/a.json": {Environment: "trial"}} {
		if result := check(t, sources, choices, things(input)); !result.Passed || len(result.Notices) > 0 {
			t.Errorf("%s: passed %t, %v", input, result.Passed, result.Notices)
		}
	}
}

func TestTighteningAndRepeatingAreNoAttempts(t *testing.T) {
	sources := layered(t, "locked: [acme/bigger]\nrules: {acme/big: {enabled: false}}", `teams: {pay: {paths: "*"}}
rules: {acme/bigger: {enabled: true, severity: error, on_unknown: fail, params: {limit: 1.0, maxSizes: [small]}}}`)
	if result := check(t, sources, config.Choices{}, things("a.json")); result.Passed || len(result.Notices) > 0 || result.Inputs[0].Team != "pay" {
		t.Errorf("passed %t, %v, %+v", result.Passed, result.Notices, result.Inputs[0])
	}
	// A warning did not fail the run under the locking file, so the lock does not make it.
	if result := check(t, sources, config.Choices{FailOn: "never"}, things("a.json")); !result.Passed || len(result.Notices) > 0 {
		t.Errorf("with --fail-on never: passed %t, %v", result.Passed, result.Notices)
	}
}

func TestASecondLockHoldsItsOwnFloor(t *testing.T) {
	sources := layered(t, "locked: [acme/bigger]", "locked: [acme/bigger]\nfail_on: warning", "fail_on: error\nrules: {acme/big: {enabled: false}}")
	result := check(t, sources, config.Choices{}, things("a.json"))
	if result.Passed {
		t.Error("a third file undid the second's threshold")
	}
	wantLines(t, result.Notices, "3.yaml:1: cannot let findings of acme/bigger pass: locked at 2.yaml:1")
}

func TestNamingAFileAgainDoesNotMoveIt(t *testing.T) {
	sources := layered(t, locking, "rules: {acme/big: {enabled: false}}")
	sources.Files = append(sources.Files, "./1.yaml", filepath.Join(sources.Dir, "1.yaml"))
	loaded, err := config.Load(sources)
	if err != nil || !slices.Equal(loaded.Files(), []string{"1.yaml", "2.yaml"}) || check(t, sources, config.Choices{}, things("a.json")).Passed {
		t.Errorf("read %v, error %v", loaded.Files(), err)
	}
}

func TestReviewLooksAtEveryTeamAndEnvironment(t *testing.T) {
	resolver, err := resolve(layered(t, locking, `teams: {pay: {environments: {live: {rules: {acme/big: {severity: note}}}}}}
locked: [shop/open]
waivers: [{rule: acme/bigger, resource: a, reason: b, expires: 2020-01-01}]`))
	if err != nil {
		t.Fatal(err)
	}
	notices, err := resolver.Review(today)
	if err != nil {
		t.Fatal(err)
	}
	wantLines(t, notices,
		"2.yaml:1: cannot lower the severity of acme/big: locked at 1.yaml:1",
		"2.yaml:2: locking shop/open holds nothing, as it is off; enable it under rules",
		"2.yaml:3: the waiver of acme/bigger on a expired on 2020-01-01 and no longer applies")
}

func TestOneAttemptOnManyRulesIsOneNotice(t *testing.T) {
	notices := settingsOf(t, layered(t, "locked: [security/*]", `rules: {"*": {enabled: false}}`), config.Choices{}, "-").Notices
	if len(notices) != 1 || !strings.HasSuffix(notices[0], " more: locked at 1.yaml:1") {
		t.Errorf("got %q", notices)
	}
}
