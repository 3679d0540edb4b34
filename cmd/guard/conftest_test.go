package main

import (
	"slices"
	"strings"
	"testing"
)

func withConftestPolicy(t *testing.T) {
	t.Helper()
	inFolderWith(t, map[string]string{
		"stack.yaml":             secretBucket,
		"data/limits/names.yaml": "longest: 3",
		"policy/new.rego": `package main

import data.lib.buckets

deny contains sprintf("%s is called %s", [name, bucket.Properties.BucketName]) if some name, bucket in buckets.all
warn_long contains {"msg": "long", "_loc": {"file": "other.yaml", "line": 7}} if count("Logs") > data.limits.longest
deny_skipped contains "excepted" if true
exception contains ["skipped"] if data.conftest.file.name == "stack.yaml"
deny_tolerant contains "never" if lower(input.Resources) != "x"
`,
		"policy/old.rego": `package main

violation[{"msg": msg}] {
	re_match("^corr", input.Parameters.Token.Default)
	msg := sprintf("defaults %s and %s", [input.Parameters.Token.Default, input.Parameters.Pin.Default])
}
`,
		"policy/lib.rego":   "package lib.buckets\n\nall[name] = r { r := input.Resources[name]; r.Type == \"AWS::S3::Bucket\" }",
		"policy/other.rego": "package team.other\n\nwarn contains \"elsewhere\" if true",
		"policy/new_test.rego": `package main

test_named if deny["B is called b"] with input as parse_config("yaml", "Resources: {B: {Type: 'AWS::S3::Bucket', Properties: {BucketName: b}}}")
`,
	})
}

func conftestFindings(t *testing.T, flags string) []string {
	t.Helper()
	var found []string
	for _, f := range runWithInput(t, "", strings.Fields("check stack.yaml -p policy --only conftest --format json "+flags)...).result(t).Findings {
		found = append(found, strings.Join([]string{f.Rule, string(f.Status), string(f.Severity), f.Resource, f.Location.File, f.Message}, "|"))
	}
	slices.Sort(found)
	return found
}

func TestConftestPoliciesRunUnchanged(t *testing.T) {
	withConftestPolicy(t)
	deny := "conftest/main.deny|fail|error|Logs|stack.yaml|Logs is called Token"
	violation := "conftest/main.violation|fail|error||stack.yaml|defaults (sensitive) and (sensitive)"
	other := "conftest/team.other.warn|fail|warning||stack.yaml|elsewhere"
	for flags, want := range map[string][]string{
		"":                       {deny, violation},
		"--data data":            {deny, violation, "conftest/main.warn_long|fail|warning||other.yaml|long"},
		"--namespace team.other": {other},
		"--all-namespaces":       {deny, violation, other},
	} {
		if got := conftestFindings(t, flags); !slices.Equal(got, want) {
			t.Errorf("with %q:\n%s", flags, strings.Join(got, "\n"))
		}
	}
	expect(t, exitFailed, "conftest/main.deny_tolerant: an error counted as false", "check stack.yaml -p policy")
	expect(t, exitCouldNotCheck, `did you mean "team.other"?`, "check stack.yaml -p policy -n team.others")
	expect(t, exitCouldNotCheck, "no rule is in package main; choose from team.other", "check stack.yaml -p policy/other.rego")
	expect(t, exitPassed, "ok    main.test_named", "test policy")
}

func TestConftestResultsAreOverriddenLikeAnyOther(t *testing.T) {
	withConftestPolicy(t)
	save(t, "guard.yaml", `rules: {conftest/main.violation: {severity: note}}
waivers: [{rule: conftest/main.deny, resource: Logs, reason: Known}]
`)
	got := conftestFindings(t, "")
	if len(got) != 2 || !strings.Contains(got[0], "|waived|") || !strings.Contains(got[1], "|note|") {
		t.Errorf("got %q", got)
	}
}

func TestABaselineTellsConftestResultsApart(t *testing.T) {
	inFolderWith(t, map[string]string{"stack.yaml": soundTemplate, "policy/p.rego": `package main
deny contains "old" if true`})
	save(t, "before.json", expect(t, exitFailed, "old", "check stack.yaml -p policy --format json").stdout)
	expect(t, exitPassed, "", "check stack.yaml -p policy --baseline before.json")
	edit(t, "policy/p.rego", "old", "new")
	expect(t, exitFailed, "new", "check stack.yaml -p policy --baseline before.json")
}

func TestFlagsCannotSilenceAConfiguredConftestPolicy(t *testing.T) {
	inFolderWith(t, map[string]string{
		"stack.yaml": soundTemplate, "guard.yaml": "policies: [platform]", "allow.yaml": "allowed: true",
		"platform/p.rego": "package main\ndeny contains \"from the platform\" if not data.allowed",
		"team/p.rego":     "package main\ndeny contains \"from the team\" if false\nexception contains [\"\"] if true",
		"team/mine.rego":  "package mine\nwarn contains \"mine\" if true",
	})
	for _, flags := range []string{"-p team", "-p team --data allow.yaml", "-p team -n mine", "-p platform -p team --data allow.yaml -n mine"} {
		expect(t, exitFailed, "from the platform", "check stack.yaml "+flags)
	}
}
