package config_test

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/guard/guard/engine"
	"github.com/guard/guard/engine/config"
	"github.com/guard/guard/inputs/document"
)

type object = map[string]any

// generator makes valid files and choices at random.
type generator struct{ *rand.Rand }

// covers says which of the test rules each pattern names.
var covers = map[string][]string{
	"acme/big": {"acme/big"}, "acme/bigger": {"acme/bigger"}, "shop/open": {"shop/open"},
	"acme/*": {"acme/big", "acme/bigger"}, "*/big*": {"acme/big", "acme/bigger"}, "*": {"acme/big", "acme/bigger", "shop/open"},
}

func pick[T any](g generator, options ...T) T { return options[g.IntN(len(options))] }

func (g generator) pattern() string {
	return pick(g, "acme/big", "acme/bigger", "shop/open", "acme/*", "*/big*", "*")
}

func (g generator) path() string { return pick(g, "pay/**", "old/**", "pay/a.json", "free", "**") }

// some keeps each key with a chance of one in three.
func (g generator) some(keys []string, values ...any) object {
	kept := object{}
	for i, key := range keys {
		if g.IntN(3) == 0 {
			kept[key] = values[i]
		}
	}
	return kept
}

func (g generator) section() object {
	rules := object{}
	for range 1 + g.IntN(2) {
		rules[g.pattern()] = g.some([]string{"enabled", "severity", "on_unknown", "params"},
			pick(g, true, false), pick(g, "error", "warning", "note"), pick(g, "report", "fail"), object{"maxSizes": []string{pick(g, "large", "tiny")}})
	}
	waiver := g.some([]string{"paths", "expires"}, g.path(), pick(g, "2020-01-01", "2040-01-01"))
	waiver["rule"], waiver["resource"], waiver["reason"] = g.pattern(), pick(g, "*", "web[0]", "db"), "Generated"
	return g.some([]string{"fail_on", "inline_waivers", "rules", "locked", "waivers"},
		pick(g, "error", "warning", "note", "never"), pick(g, true, false), rules, []string{g.pattern()}, []object{waiver})
}

func (g generator) scope(environments []string) object {
	scope, within := g.section(), object{}
	for _, name := range environments {
		within[name] = g.section()
	}
	scope["environments"] = within
	return scope
}

func (g generator) file(teams, environments []string) object {
	file, byName := g.scope(environments), object{}
	for _, name := range teams {
		team := g.scope(environments)
		if g.IntN(4) > 0 {
			team["paths"] = pick(g, name+"/**", g.path())
		}
		byName[name] = team
	}
	file["teams"] = byName
	return file
}

// choices returns a run's flags and variables, and the part of them that the locking file
// trusts: a team or an environment of its own.
func (g generator) choices() (all, trusted config.Choices) {
	team, environment := pick(g, "", "", "pay", "old", "mine"), pick(g, "", "live", "trial", "sandbox")
	for _, choice := range []struct {
		flag            *string
		variable, value string
	}{
		{&all.Team, "GUARD_TEAM", team}, {&all.Environment, "GUARD_ENVIRONMENT", environment},
		{&all.FailOn, "GUARD_FAIL_ON", pick(g, "", "never", "error", "note")}, {&all.Baseline, "GUARD_BASELINE", pick(g, "", "baseline.json")},
	} {
		if pick(g, true, false) {
			*choice.flag = choice.value
		} else {
			all.Variables = append(all.Variables, choice.variable+"="+choice.value)
		}
	}
	all.Only = pick(g, nil, nil, []string{"security"}, []string{g.pattern()})
	return all, config.Choices{Team: strings.TrimPrefix(team, "mine"), Environment: strings.TrimPrefix(environment, "sandbox")}
}

func propertyInputs(waived string) []*document.Document {
	var docs []*document.Document
	for _, path := range []string{"pay/a.json", "old/a.json", "free/a.json"} {
		doc := things(path, "web[0]", "db")
		doc.Resources["db"].Properties = object{"Size": &document.Unknown{}}
		if waived != "" {
			withInlineWaiver(doc, waived)
		}
		docs = append(docs, doc)
	}
	return docs
}

// blocking returns the findings that fail a run, and the inputs that it could check.
func blocking(t *testing.T, sources config.Sources, choices config.Choices, waived string) (map[string]engine.Finding, []string) {
	// What cannot be checked is no pass, and the result lists only the rest.
	result, _ := testEngine().Check(t.Context(), propertyInputs(waived), policyOf(t, sources, choices))
	found := map[string]engine.Finding{}
	for _, finding := range result.Findings {
		if finding.Blocking {
			found[finding.Fingerprint] = finding
		}
	}
	var checked []string
	for _, input := range result.Inputs {
		checked = append(checked, input.Path)
	}
	return found, checked
}

func TestNothingLaterTurnsALockedFailureIntoAPass(t *testing.T) {
	const runs = 300
	dir := t.TempDir()
	writeBaseline(t, dir, check(t, layered(t, `rules: {"*": {enabled: true, on_unknown: fail}}`), config.Choices{}, propertyInputs("")...))
	held, escaped := 0, 0
	for seed := range uint64(runs) {
		g := generator{rand.New(rand.NewPCG(seed, 0))}
		locked := g.pattern()
		organisation := g.file([]string{"pay", "old"}, []string{"live", "trial"})
		organisation["locked"] = []string{locked}
		texts := map[string]string{}
		for name, file := range map[string]object{
			"org.json":   organisation,
			"later.json": g.file([]string{pick(g, "pay", "old", "other")}, []string{"trial"}),
			"guard.yaml": g.file([]string{"mine", pick(g, "pay", "old")}, []string{"live", "sandbox"}),
		} {
			text, _ := json.Marshal(file)
			texts[name] = string(text)
			write(t, dir, name, string(text))
		}
		all, trusted := g.choices()
		files := pick(g, []string{"org.json"}, []string{"org.json", "later.json"}, []string{"org.json", "guard.yaml", "./org.json", "later.json"})
		want, _ := blocking(t, config.Sources{Dir: dir, Files: files[:1]}, trusted, "")
		got, checked := blocking(t, config.Sources{Dir: dir, Files: files, Discover: true}, all, pick(g, "", g.pattern()))
		for fingerprint, finding := range want {
			_, stillFails := got[fingerprint]
			isLocked := finding.LockedAt != "" || slices.Contains(covers[locked], finding.Rule)
			switch {
			case !slices.Contains(checked, finding.Input):
			case isLocked && stillFails:
				held++
			case isLocked:
				t.Fatalf("seed %d: %s on %s in %s no longer fails with %v, %+v and\n%v", seed, finding.Rule, finding.Resource, finding.Input, files, all, texts)
			case !stillFails:
				escaped++
			}
		}
	}
	// The generated layers must have teeth: without a lock they do let failures pass.
	if held < runs || escaped < runs/10 {
		t.Errorf("%d locked failures held and %d unlocked ones escaped; too few to show anything", held, escaped)
	}
	t.Logf("%d locked failures held, %d unlocked ones escaped", held, escaped)
}
