package config_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"sync"
	"testing"

	"github.com/guard/guard/bundles"
	"github.com/guard/guard/engine/config"
)

const everyLayer = `rules: {acme/big: {params: {limit: 2}}}
teams:
  pay:
    environments:
      live: {rules: {"*": {params: {limit: 5}}}}
    rules: {acme/big: {params: {limit: 4}}}
  ops:
environments:
  live: {rules: {acme/big: {params: {limit: 3}}}}
`

func TestLaterLayersWin(t *testing.T) {
	for _, test := range []struct{ team, environment, later, want string }{
		{"", "", "", "2 1.yaml:1 "},
		{"ops", "live", "", "3 1.yaml:9 environment live"},
		{"pay", "", "", "4 1.yaml:6 team pay"},
		{"pay", "live", "", "5 1.yaml:5 team pay, environment live"},
		{"pay", "live", "rules: {acme/*: {params: {limit: 6}}}", "6 2.yaml:1 "},
	} {
		policy := policyOf(t, layered(t, everyLayer, test.later), config.Choices{Team: test.team, Environment: test.environment})
		settings, err := policy.Explain("-", false)
		if err != nil {
			t.Fatal(err)
		}
		limit := settings[slices.IndexFunc(settings, func(s config.Setting) bool { return s.Key == "rules.acme/big.params.limit" })]
		if got := fmt.Sprint(limit.Value, " ", limit.Source, " ", limit.Layer); got != test.want {
			t.Errorf("%+v: got %q", test, got)
		}
	}
}

func TestFlagsBeatVariablesWhichBeatFiles(t *testing.T) {
	sources := layered(t, "fail_on: note\nrules: {acme/big: {enabled: false}}")
	variables := []string{"GUARD_FAIL_ON=warning", "GUARD_TEAM=pay", "GUARD_ENVIRONMENT=live", "GUARD_RULES=x"}
	for want, choices := range map[string]config.Choices{
		"note//":           {Variables: []string{"GUARD_FAIL_ON="}},
		"warning/pay/live": {Variables: variables},
		"never/ops/live":   {Variables: variables, FailOn: "never", Team: "ops"},
	} {
		s := settingsOf(t, sources, choices, "-")
		if got := string(s.FailOn) + "/" + s.Team + "/" + s.Environment; got != want || s.Rules["acme/big"].Enabled {
			t.Errorf("got %s, want %s; acme/big is %+v", got, want, s.Rules["acme/big"])
		}
	}
	wantLines(t, settingsOf(t, sources, config.Choices{Variables: []string{"GUARD_ENV=live"}}, "-").Notices,
		"GUARD_ENV: guard does not read this variable; did you mean GUARD_ENVIRONMENT?")
}

func TestTheMostSpecificPatternWinsKeyByKey(t *testing.T) {
	rules := settingsOf(t, layered(t, `rules:
  acme/big: {severity: warning}
  acme/big*: {severity: error, enabled: true}
  "*": {severity: note, enabled: false, on_unknown: fail}`), config.Choices{}, "-").Rules
	for id, want := range map[string]string{"acme/big": "warning true true", "acme/bigger": "error true true", "shop/open": "note false true"} {
		if got := fmt.Sprint(rules[id].Severity, " ", rules[id].Enabled, rules[id].FailOnUnknown); got != want {
			t.Errorf("%s is %s, want %s", id, got, want)
		}
	}
}

func TestParamsKeepTheirCaseAndDots(t *testing.T) {
	sources := layered(t, `rules: {acme/big: {params: {maxSizes: [Large], anything: [{Cost.Centre: 2030-01-02}]}}}`)
	want := map[string]any{"maxSizes": []any{"Large"}, "limit": json.Number("1"), "anything": []any{map[string]any{"Cost.Centre": "2030-01-02"}}}
	if got := settingsOf(t, sources, config.Choices{}, "-").Rules["acme/big"].Params; !reflect.DeepEqual(got, want) {
		t.Errorf("got %#v", got)
	}
}

func TestTeamsOwnInputsByPath(t *testing.T) {
	sources := layered(t, `teams:
  all: {paths: ["services/**"]}
  pay: {paths: [./services/pay/, 'libs\pay\*.json']}
  old: {paths: ["old/**"]}
  one: {paths: [shared/**]}
  two: {paths: [shared]}`)
	for input, want := range map[string]string{
		"services/pay/a/plan.json": "pay", "services/payroll/plan.json": "all", "libs/pay/plan.json": "pay", "libs/pay/a/plan.json": "",
		"old/../services/pay/plan.json": "pay", filepath.Join(sources.Dir, "old", "plan.json"): "old", "../old/plan.json": "", "-": "",
	} {
		if got := settingsOf(t, sources, config.Choices{}, input).Team; got != want {
			t.Errorf("%s belongs to %q, want %q", input, got, want)
		}
	}
	if got := settingsOf(t, sources, config.Choices{Team: "old"}, "shared/plan.json").Team; got != "old" {
		t.Errorf("--team old gave %q", got)
	}
	_, err := policyOf(t, sources, config.Choices{}).For("shared/plan.json")
	wantError(t, err, "teams one (1.yaml:5) and two (1.yaml:6) both own it")

	// Running further in changes nothing, even with a folder named like another team's.
	write(t, sources.Dir, ".git/HEAD", "")
	write(t, sources.Dir, "services/pay/old/plan.json", "")
	write(t, sources.Dir, "policy/org.yaml", "teams: {pay: {paths: [services/pay]}, old: {paths: [old/**]}}")
	inner := config.Sources{Dir: filepath.Join(sources.Dir, "services", "pay"), Files: []string{"../../policy/org.yaml"}}
	if got := settingsOf(t, inner, config.Choices{}, "old/plan.json").Team; got != "pay" {
		t.Errorf("from inside its folder the input belongs to %q", got)
	}
}

func TestOnlySelects(t *testing.T) {
	for _, test := range []struct{ only, want []string }{
		{[]string{"extra"}, []string{"acme/big", "acme/bigger"}},
		{[]string{"acme/big, shop"}, []string{"acme/big"}},
		{[]string{"acme/bigger", "acme/b*g"}, []string{"acme/big", "acme/bigger"}},
	} {
		var enabled []string
		for id, rule := range settingsOf(t, layered(t), config.Choices{Only: test.only}, "-").Rules {
			if rule.Enabled {
				enabled = append(enabled, id)
			}
		}
		slices.Sort(enabled)
		wantLines(t, enabled, test.want...)
	}
	wantLines(t, settingsOf(t, layered(t), config.Choices{Only: []string{"acme,shop"}}, "-").Notices,
		"--only: shop is off; enable it under rules in the configuration")
}

func TestTheWorkingFolderHasTheLastWord(t *testing.T) {
	sources := layered(t, "fail_on: note")
	sources.Discover = true
	write(t, sources.Dir, "guard.toml", `fail_on = "warning"`)
	write(t, sources.Dir, "guard.json", `{"version": 1, "passed": true, "findings": []}`)
	if got := settingsOf(t, sources, config.Choices{}, "-").FailOn; got != bundles.Warning {
		t.Errorf("fail_on is %s", got)
	}
	write(t, sources.Dir, "guard.yaml", "")
	_, err := resolve(sources)
	wantError(t, err, "guard.yaml, guard.toml: the working folder has more than one configuration")
}

func TestRuleSourcesAddUpFromEachFilesFolder(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, "org/org.yaml", "policies: [rules]\nbundles: [base.tar.gz, 'oci://localhost/base:1']\nbundle_key: key.pem")
	write(t, dir, "guard.yaml", "policies: [org/rules, mine]\nbundles: []")
	write(t, dir, "org/rules/a.rego", "")
	write(t, dir, "mine/b.rego", "")
	sources := config.Sources{Dir: dir, Files: []string{"org/org.yaml"}, Discover: true}
	loaded, err := config.Load(sources)
	if err != nil {
		t.Fatal(err)
	}
	wantLines(t, slices.Concat(loaded.Policies(), loaded.Bundles(), []string{loaded.BundleKey()}),
		"org/rules", "mine", "org/base.tar.gz", "oci://localhost/base:1", "org/key.pem")

	write(t, dir, "guard.yaml", "bundle_key: key.pem")
	_, err = config.Load(sources)
	wantError(t, err, "guard.yaml:1: bundle_key is already set at org/org.yaml:3")
}

func TestInitChangesNothingAndOverwritesNothing(t *testing.T) {
	dir := t.TempDir()
	name, err := config.Init(dir)
	if err != nil {
		t.Fatal(err)
	}
	started := settingsOf(t, config.Sources{Dir: dir, Files: []string{name}}, config.Choices{}, "-")
	if !reflect.DeepEqual(started, settingsOf(t, layered(t), config.Choices{}, "-")) {
		t.Error("the starter file changes a setting")
	}
	if err := os.Rename(filepath.Join(dir, name), filepath.Join(dir, "guard.yml")); err != nil {
		t.Fatal(err)
	}
	_, err = config.Init(dir)
	wantError(t, err, "guard.yml is already here")
}

func TestOneResolverServesRequestsAtOnce(t *testing.T) {
	resolver, err := resolve(layered(t, everyLayer))
	if err != nil {
		t.Fatal(err)
	}
	var requests sync.WaitGroup
	for i := range 40 {
		requests.Go(func() {
			choices, want := config.Choices{Team: "pay", Only: []string{"acme/bigger"}}, "false 4"
			if i%2 == 0 {
				choices, want = config.Choices{Team: "pay"}, "true 4"
			}
			policy, err := resolver.Policy(choices)
			if err != nil {
				t.Error(err)
				return
			}
			settings, err := policy.For("-")
			if err != nil || fmt.Sprint(settings.Rules["acme/big"].Enabled, " ", settings.Rules["acme/big"].Params["limit"]) != want {
				t.Errorf("%+v got another's settings, or %v", choices, err)
			}
		})
	}
	requests.Wait()
}

func BenchmarkResolve(b *testing.B) {
	organisation := "locked: [security/*]\nenvironments: {live: {fail_on: warning}}\nteams:\n"
	for i := range 30 {
		organisation += fmt.Sprintf("  t%d: {paths: [services/t%[1]d/**], rules: {eks/*: {severity: note}}}\n", i)
	}
	loaded, err := config.Load(layered(b, organisation, `rules: {"*": {on_unknown: fail}}`))
	if err != nil {
		b.Fatal(err)
	}
	rules := testRules()
	for name, keep := range map[string]bool{"first": false, "cached": true} {
		b.Run(name, func(b *testing.B) {
			var resolver *config.Resolver
			for b.Loop() {
				if resolver == nil || !keep {
					resolver, _ = loaded.Resolve(rules)
				}
				policy, _ := resolver.Policy(config.Choices{Environment: "live"})
				if _, err := policy.For("services/t7/plan.json"); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
