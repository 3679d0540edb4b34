package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/guard/guard/engine"
)

// outcome is what a run of guard left behind.
type outcome struct {
	status         int
	stdout, stderr string
}

func runWithInput(t *testing.T, stdin string, args ...string) outcome {
	t.Helper()
	var stdout, stderr strings.Builder
	status := run(t.Context(), args, strings.NewReader(stdin), &stdout, &stderr)
	return outcome{status, stdout.String(), stderr.String()}
}

// expect runs a command line, and checks its exit status and a part of what it prints.
func expect(t *testing.T, status int, printed, line string) outcome {
	t.Helper()
	got := runWithInput(t, "", strings.Fields(line)...)
	if got.status != status || !strings.Contains(got.stdout+got.stderr, printed) {
		t.Errorf("guard %s: exit %d, want %d and %q in\n%s%s", line, got.status, status, printed, got.stdout, got.stderr)
	}
	return got
}

func (o outcome) result(t *testing.T) *engine.Result {
	t.Helper()
	result := new(engine.Result)
	if err := json.Unmarshal([]byte(o.stdout), result); err != nil {
		t.Fatalf("not the JSON report: %v\n%s%s", err, o.stdout, o.stderr)
	}
	return result
}

// inFolderWith moves the test into a new folder that holds these files.
func inFolderWith(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range files {
		save(t, name, text)
	}
}

func save(t *testing.T, name, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

func contentOf(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

const (
	soundTemplate  = "Resources:\n  Net:\n    Type: AWS::EC2::Subnet\n    Properties: {VpcId: vpc-1, CidrBlock: 10.0.0.0/24}\n"
	faultyTemplate = "Resources:\n  Net:\n    Type: AWS::EC2::Subnet\n    Properties: {VpcId: vpc-1, CidrBlock: 10.0.0.0/30}\n"
)
