package main

import (
	"bytes"
	"os"
	"strings"
	"testing"
)

// runLine runs a command line that needs no quoting, and returns all that it printed.
func runLine(t *testing.T, line string) (status int, printed string) {
	t.Helper()
	var output bytes.Buffer
	status = run(t.Context(), strings.Fields(line), strings.NewReader(""), &output, &output)
	return status, output.String()
}

func wantRun(t *testing.T, line string, wantStatus int, wantPrinted ...string) {
	t.Helper()
	status, printed := runLine(t, line)
	if status != wantStatus {
		t.Errorf("guard %s exited %d, want %d:\n%s", line, status, wantStatus, printed)
	}
	for _, want := range wantPrinted {
		if !strings.Contains(strings.Join(strings.Fields(printed), " "), want) {
			t.Errorf("guard %s did not print %q:\n%s", line, want, printed)
		}
	}
}

func writeText(t *testing.T, name, text string) {
	t.Helper()
	if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

func TestExampleOrganisation(t *testing.T) {
	t.Chdir("../../examples/organisation")
	t.Setenv("GUARD_ENVIRONMENT", "production")
	wantRun(t, "check --config org.yaml", exitPassed, "2 waived", "Waived: Holds only public pages",
		"guard.yaml:6: cannot disable ec2/instance-type-not-allowed: locked at org.yaml:10")
	wantRun(t, "config show --config org.yaml services/search/stack.yaml", exitPassed,
		"environment GUARD_ENVIRONMENT production", `(team search, environment production) ["m7i.*","r7i.*"]`)
	t.Setenv("GUARD_CONFIG", "org.yaml")
	wantRun(t, "config validate", exitPassed, "Valid: org.yaml, guard.yaml")
	t.Setenv("GUARD_CONFIG", "guard.yaml")
	wantRun(t, "check --config org.yaml --environment development", exitFailed)
}

func TestInitThenValidate(t *testing.T) {
	t.Chdir(t.TempDir())
	wantRun(t, "config validate", exitCouldNotCheck, "guard init")
	wantRun(t, "init", exitPassed)
	wantRun(t, "init", exitCouldNotCheck, "already here")
	starter, err := os.ReadFile("guard.yaml")
	if err != nil {
		t.Fatal(err)
	}
	// The examples in it must work once their comment signs are gone.
	writeText(t, "guard.yaml", strings.ReplaceAll(string(starter), "  # ", "  "))
	wantRun(t, "config validate", exitPassed, "Valid: guard.yaml")
	writeText(t, "guard.yaml", "rules: {security/rds-publik: {enable: true}}")
	for _, command := range []string{"config validate", "config show", "check", "rules"} {
		wantRun(t, command, exitCouldNotCheck, `guard.yaml:1: no key "enable"`, `did you mean "security/rds-public"?`)
	}
}

func TestBaselineSurvivesMovedLines(t *testing.T) {
	t.Chdir(t.TempDir())
	const volume = ": {Type: 'AWS::EC2::Volume', Properties: {Size: 1, Encrypted: false}}\n"
	writeText(t, "stack.yaml", "Resources:\n  Old"+volume)
	_, report := runLine(t, "check --format json")
	writeText(t, "baseline.json", report)
	writeText(t, "stack.yaml", "Description: Moved\n\nResources:\n  Old"+volume)
	wantRun(t, "check --baseline baseline.json", exitPassed, "1 baselined")
	writeText(t, "stack.yaml", "Resources:\n  New"+volume+"  Old"+volume)
	wantRun(t, "check --baseline baseline.json", exitFailed, "1 error, 1 baselined")
}

func TestAnInlineWaiverWorksAtTheReportedLine(t *testing.T) {
	t.Chdir(t.TempDir())
	const template = `Resources:
  Nodes:
    Type: AWS::EKS::Nodegroup
    Properties: {LaunchTemplate: {Id: !Ref Template}}
  Template:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        IamInstanceProfile: {Name: nodes}`
	const check = "check --only eks/launch-template-instance-profile"
	writeText(t, "stack.yaml", template)
	// In a file a waiver has to name the finding's own resource.
	writeText(t, "guard.yaml", "waivers: [{rule: eks/*, resource: Template, reason: Known}]")
	wantRun(t, check, exitFailed, "Nodes at stack.yaml:9")
	writeText(t, "stack.yaml", template+" # guard:waive eks/* Known")
	wantRun(t, check, exitPassed, "Waived: Known (stack.yaml:9)")
}

func TestAVariableForAKeyOfTheFileIsNotIgnoredInSilence(t *testing.T) {
	inFolderWith(t, map[string]string{"stack.yaml": "Resources: {Topic: {Type: 'AWS::SNS::Topic'}}"})
	t.Setenv("GUARD_POLICY", "policy")
	t.Setenv("GUARD_RULES_TAGS_REQUIRED_ENABLED", "true")
	t.Setenv("GUARD_POLICY_DIGEST", "a pipeline's own")
	wantRun(t, "check --only eks", exitPassed, "GUARD_POLICY: guard does not read this variable", "GUARD_RULES_TAGS_REQUIRED_ENABLED: guard")
	if _, printed := runLine(t, "check --only eks"); strings.Contains(printed, "GUARD_POLICY_DIGEST") {
		t.Errorf("a variable that is none of guard's was noticed:\n%s", printed)
	}
}
