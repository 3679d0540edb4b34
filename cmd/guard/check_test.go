package main

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/guard/guard/inputs"
)

func TestExitStatus(t *testing.T) {
	inFolderWith(t, map[string]string{
		"sound.yaml": soundTemplate, "faulty.yaml": faultyTemplate, "empty/README.md": soundTemplate,
		"main.tf": "resource \"aws_vpc\" \"a\" {\n}\n", "plan.txt": "Terraform will perform the following actions:\n", "package.json": "{}",
	})
	expect(t, exitPassed, "Passed", "check sound.yaml")
	expect(t, exitFailed, "vpc/cidr-size", "check faulty.yaml")
	expect(t, exitFailed, "of 2 inputs", "check")
	for line, cause := range map[string]string{
		"check missing.yaml":                        "missing.yaml: no such file",
		"check empty":                               "no plan or template found",
		"check -":                                   "empty",
		"check main.tf":                             "terraform show -json",
		"check plan.txt":                            "printed for people",
		"check package.json":                        "not a plan or template",
		"check --format xml sound.yaml":             `no format "xml"`,
		"check --param Stage sound.yaml":            "NAME=VALUE",
		"check --output json=sound.yaml sound.yaml": "would overwrite",
		"check --output json=- sound.yaml":          "use --format json",
		"check --previous sound.yaml . sound.yaml":  "name just one",
		"check --no-such-flag":                      "unknown flag",
		"chek":                                      "check",
	} {
		expect(t, exitCouldNotCheck, cause, line)
	}
}

func TestOneBadFileDoesNotHideTheOthers(t *testing.T) {
	inFolderWith(t, map[string]string{
		"faulty.yaml": faultyTemplate, "broken.yaml": soundTemplate + "  Cut: [", "plan.json": "",
		"values.yaml": "", "node_modules/x/t.yaml": faultyTemplate,
	})
	result := expect(t, exitCouldNotCheck, "broken.yaml", "check --format json").result(t)
	if result.Passed || len(result.Errors) != 2 || len(result.Inputs) != 1 || len(result.Findings) != 1 {
		t.Errorf("got %+v", result)
	}
}

func TestANestedTemplateInAFolderIsJudgedOnce(t *testing.T) {
	inFolderWith(t, map[string]string{
		"child.yaml":  faultyTemplate,
		"parent.yaml": "Resources:\n  Child:\n    Type: AWS::CloudFormation::Stack\n    Properties: {TemplateURL: child.yaml}\n",
	})
	if findings := expect(t, exitFailed, "", "check --format json").result(t).Findings; len(findings) != 1 || findings[0].Resource != "Child/Net" {
		t.Errorf("got %+v", findings)
	}
}

func TestSeveralReportsFromOneRun(t *testing.T) {
	inFolderWith(t, map[string]string{".git/HEAD": "", "infra/stack.yaml": faultyTemplate})
	t.Chdir("infra")
	t.Setenv("GITHUB_STEP_SUMMARY", "summary.md")
	expect(t, exitFailed, "::error file=infra/stack.yaml,line=4", "check stack.yaml --format github --output sarif=out/a.sarif --output html=a.html")
	for name, part := range map[string]string{"out/a.sarif": `"infra/stack.yaml"`, "a.html": "vpc/cidr-size", "summary.md": "**Failed: 1 error"} {
		if text := contentOf(t, name); !strings.Contains(text, part) {
			t.Errorf("%s lacks %s:\n%s", name, part, text)
		}
	}
	expect(t, exitCouldNotCheck, "cannot write", "check stack.yaml --output json=stack.yaml/report.json")
}

func TestRules(t *testing.T) {
	inFolderWith(t, nil)
	if got := expect(t, exitPassed, "security/s3-public-acl", "rules --checkov CKV_AWS_20"); strings.Count(got.stdout, "\n") != 1 {
		t.Errorf("got %s", got.stdout)
	}
	expect(t, exitPassed, `"id": "eks/scaling-bounds"`, "rules eks --format json")
	expect(t, exitCouldNotCheck, "no rule matches", "rules nothing")
}

func TestAFolderOfPreviousTemplates(t *testing.T) {
	const table = "Resources: {Orders: {Type: AWS::DynamoDB::Table, Metadata: {aws:cdk:path: Data/Orders}}}"
	inFolderWith(t, map[string]string{
		"new/manifest.json": `{"artifacts": {
			"Data": {"type": "aws:cloudformation:stack", "properties": {"templateFile": "stage/data.yaml"}},
			"Web": {"type": "aws:cloudformation:stack", "properties": {"templateFile": "web.yaml"}}}}`,
		"new/stage/data.yaml": soundTemplate, "new/web.yaml": soundTemplate,
		"old/stage/data.yaml": table, "old/retired.yaml": table,
	})
	for _, line := range []string{"new --previous old", "new/stage --previous old/stage", "new/stage/data.yaml --previous old/stage"} {
		findings := expect(t, exitFailed, "", "check --only change --format json "+line).result(t).Findings
		if len(findings) != 1 || findings[0].Rule != "change/stateful-delete" || findings[0].Label != "Data/Orders" {
			t.Errorf("%s: got %+v", line, findings)
		}
	}
	expect(t, exitFailed, "new/web.yaml is not compared with an earlier template", "check new --previous old")
	expect(t, exitCouldNotCheck, "holds none of the templates", "check new --previous old/stage")
}

func TestEvidenceShowsTheUsersOwnValue(t *testing.T) {
	inFolderWith(t, map[string]string{"plan.json": `{"format_version": "1.2", "terraform_version": "1.13.0", "planned_values": {},
		"resource_changes": [{"address": "aws_s3_bucket.a", "mode": "managed", "type": "aws_s3_bucket", "name": "a",
		"change": {"actions": ["create"], "after": {"acl": "public-read"}}}]}`})
	expect(t, exitFailed, `acl is "public-read"`, "check plan.json")
}

func TestAnArgumentWithoutAPropertyShowsItsValue(t *testing.T) {
	t.Chdir("testdata/cases/terraform-change/data-stores")
	expect(t, exitFailed, `hash_key is "token"`, "check plan.json --only change")
}

func TestPoliciesInPlansAreObjects(t *testing.T) {
	plans, _ := filepath.Glob("testdata/cases/security/*/plan.json")
	docs, err := inputs.Load(t.Context(), plans, inputs.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for _, doc := range docs {
		for address, resource := range doc.Resources {
			properties, _ := resource.Properties.(map[string]any)
			for name, value := range properties {
				if text, _ := value.(string); strings.HasPrefix(resource.Type, "AWS::") && strings.Contains(text, `"Statement"`) {
					t.Errorf("%s of %s is left as text", name, address)
				}
			}
		}
	}
}
