package config_test

import (
	"encoding/binary"
	"encoding/json"
	"reflect"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/guard/guard/engine/config"
)

func oneFile(t *testing.T, name, text string) config.Sources {
	t.Helper()
	sources := config.Sources{Dir: t.TempDir(), Files: []string{name}}
	write(t, sources.Dir, name, text)
	return sources
}

func TestAllMistakesAreListedAtOnce(t *testing.T) {
	_, err := resolve(layered(t, `failon: error
fail_on: warn
rules:
  acme/bigg: {enabled: no}
  acme: false
  acme/big:
    severity: high
    params:
      maxsizes: [a]
      maxSizes:
        - 3
      limit: "3"
locked: [acne/*]
waivers:
  - {rule: open, resource: x, expires: 31/03/2030}
policies: [nowhere]
environments: {production: {}}
teams:
  pay:
    paths: [/abs]
    environments: {prod: {rules: {graph/cycle: {params: {x: 1}}}}}
  Pay:
`))
	if err == nil {
		t.Fatal("no error")
	}
	wantLines(t, strings.Split(strings.ReplaceAll(err.Error(), "1.yaml:", ""), "\n"),
		`1: no key "failon" here; did you mean "fail_on"?`,
		`2: fail_on cannot be "warn"; did you mean "warning"?`,
		`4: enabled must be true or false, but is text`,
		`4: no rule "acme/bigg"; did you mean "acme/big"?`,
		`5: acme needs a mapping of settings, such as {enabled: false}`,
		`5: no rule "acme"; did you mean "acme/*"?`,
		`7: severity cannot be "high"; choose from error, warning, note`,
		`9: acme/big has no param "maxsizes"; did you mean "maxSizes"?`,
		`11: each item of param maxSizes of acme/big must be text, but is a number`,
		`12: param limit of acme/big must be a number, but is text`,
		`13: no rule "acne/*"; did you mean "acme/*"?`,
		`15: expires must be a date written as year-month-day, such as 2030-03-31`,
		`15: the waiver needs a reason: say why the finding is accepted`,
		`15: no rule "open"; did you mean "shop/open"?`,
		`16: no folder nowhere; a path in policies starts at this file's folder`,
		`20: path "/abs" must be relative and stay inside the repository`,
		`21: graph/cycle takes no params`,
		`21: no environment "prod"; did you mean "production"? If not, add it to the top-level environments`,
		`22: "Pay" is spelled "pay" at 19; use one spelling`,
	)
}

func TestErrorsGiveTheLineInEveryFormat(t *testing.T) {
	for _, test := range [][3]string{
		{"a.yaml", "rules: {}\nrules: {}", `2: not valid as YAML: mapping key "rules" already defined at line 1`},
		{"a.yaml", "locked:\n  - *-public", "put a pattern that starts with * in quotes"},
		{"a.yaml", "waivers:\n  - {resource: web[0]}", "2: not valid as YAML: did not find expected ',' or '}'"},
		{"a.yaml", "fail_on: note\n---\nlocked: [acme/*]", "3: not valid as YAML: a second document"},
		{"a.yaml", "- rules", "1: not valid as YAML: the file must hold keys"},
		{"a.yaml", "new_key: 1\nversion: 2", "2: the file is of version 2, and this guard reads version 1"},
		{"a.yaml", "version: one", "1: version must be the number 1"},
		{"a.json", "{\"rules\": {},\n\"rules\": {}}", `2: not valid as JSON: key "rules" is already defined`},
		{"a.json", "{\"locked\": [\n\"acme/big\",\n3]}", "3: each item of locked must be text"},
		{"a.json", "{\n\"locked\": [],\n}", "not valid as JSON: look for a missing or extra comma"},
		{"a.json", "{}\n{}", "1: not valid as JSON: more text follows"},
		{"a.yaml", "\uFEFF\r\n", "a.yaml: the configuration is empty"},
		{"a.yaml", "\nversion:\u00a01\nfail_on: note", "line 2 has a non-breaking space"},
		{"a.toml", "[rules]\n[teams]\n[rules]", `3: not valid as TOML: key "rules" is already defined at line 1`},
		{"a.toml", "\n[rules.acme/big]", "2: not valid as TOML"},
		{"a.toml", "[[waivers]]\nreason = 'a'\n[[waivers]]\nreason = 4", "4: reason must be text"},
		{"a.toml", "[teams.pay]\nrules = {'acme/big' = {enabled = 1}}", "2: enabled must be true or false"},
	} {
		_, err := resolve(oneFile(t, test[0], test[1]))
		wantError(t, err, test[2])
	}
	_, err := resolve(config.Sources{Dir: t.TempDir(), Files: []string{"gone.yaml"}})
	wantError(t, err, "gone.yaml: cannot read the configuration")
}

func TestMistypedChoicesAreErrors(t *testing.T) {
	sources := layered(t, everyLayer)
	write(t, sources.Dir, "newer.json", `{"version": 2, "findings": []}`)
	write(t, sources.Dir, "plan.json", `{"version": 1}`)
	for want, choices := range map[string]config.Choices{
		`--team: no team "pya"; did you mean "pay"?`:                  {Team: "pya"},
		`GUARD_ENVIRONMENT: no environment "staging"; choose from`:    {Variables: []string{"GUARD_ENVIRONMENT=staging"}},
		`--fail-on: no level "eror"; did you mean "error"?`:           {FailOn: "eror"},
		`--only: no bundle, area or rule "acne"; did you mean "acme"`: {Only: []string{"extra,acne"}},
		`--only: name a bundle`:                                       {Only: []string{","}},
		`--baseline: newer.json: the report is of version 2`:          {Baseline: "newer.json"},
		`--baseline: plan.json: it is not a whole JSON report`:        {Baseline: "plan.json"},
		`--baseline: gone.json: `:                                     {Baseline: "gone.json"},
	} {
		_, err := tryPolicy(sources, choices)
		wantError(t, err, want)
	}
}

func asUTF16(text string, order binary.AppendByteOrder) string {
	var encoded []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		encoded = order.AppendUint16(encoded, unit)
	}
	return string(encoded)
}

func TestFormatsAndEncodingsReadTheSame(t *testing.T) {
	var want any
	for name, text := range map[string]string{
		"a.yaml": "rules: {acme/big: {params: {limit: 2, maxSizes: [Å]}}}\nwaivers:\n- {rule: acme/big, resource: '*', reason: é, expires: 2030-04-01}\n",
		"a.JSON": "{\"rules\": {\"acme/big\": {\"params\": {\"limit\": 2.0, \"maxSizes\": [\"Å\"]}}},\n\t\"waivers\": [\n" +
			`{"rule": "acme\/big", "resource": "*", "reason": "é", "expires": "2030-04-01"}]}`,
		"a.toml": "rules.'acme/big'.params = {limit = 2, maxSizes = ['Å']}\n\n[[waivers]]\nrule = 'acme/big'\nresource = '*'\nreason = 'é'\nexpires = 2030-04-01\n",
	} {
		crlf := strings.ReplaceAll(text, "\n", "\r\n")
		for _, saved := range []string{
			text, "\uFEFF" + crlf, asUTF16("\uFEFF"+crlf, binary.LittleEndian), asUTF16("\uFEFF"+text, binary.BigEndian),
			asUTF16(text, binary.LittleEndian), strings.NewReplacer("Å", "\xc5", "é", "\xe9").Replace(crlf),
		} {
			settings := settingsOf(t, oneFile(t, name, saved), config.Choices{}, "-")
			if source := settings.Waivers[0].Source; source != name+":3" {
				t.Errorf("the waiver is at %s in %q", source, saved)
			}
			settings.Waivers[0].Source = ""
			if want == nil {
				want = settings
			}
			if !reflect.DeepEqual(settings, want) || settings.Waivers[0].Reason != "é" || settings.Rules["acme/big"].Params["limit"] != json.Number("2") {
				t.Errorf("%q reads differently: %+v %+v", saved, settings.Waivers, settings.Rules["acme/big"])
			}
		}
	}
}

func FuzzLoad(f *testing.F) {
	f.Add(everyLayer)
	f.Add(`{"waivers": [{"rule": "*", "paths": ["a/**"]}], "locked": "acme/*"}`)
	f.Add("[[waivers]]\nrule = 'a'\n[teams.a]\npaths = [['x'], {a.b = 1}]")
	f.Fuzz(func(t *testing.T, text string) {
		for _, name := range []string{"a.yaml", "a.json", "a.toml"} {
			resolver, err := resolve(oneFile(t, name, text))
			if err == nil {
				_, err = resolver.Review(today)
			}
			if err != nil && !strings.HasPrefix(err.Error(), name) {
				t.Errorf("the error does not name the file: %v", err)
			}
		}
	})
}
