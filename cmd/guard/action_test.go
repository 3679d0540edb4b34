package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// TestMain lets the test binary stand in for guard, for the tests that need a program.
func TestMain(m *testing.M) {
	if os.Getenv("ACT_AS_GUARD") != "" || os.Args[len(os.Args)-1] == workerCommand {
		main()
	}
	os.Exit(m.Run())
}

func TestActionScript(t *testing.T) {
	if _, err := exec.LookPath("bash"); err != nil {
		t.Skip("needs bash")
	}
	script, _ := filepath.Abs("../../.github/actions/check/check.sh")
	self, _ := os.Executable()
	const awkward = "-a $(touch ran) b.yaml"
	for args, want := range map[string]struct {
		status int
		output string
	}{
		"":                    {exitFailed, "passed=false"},
		"  --fail-on=never\n": {exitPassed, "passed=true"},
		"--config\nnone.yaml": {exitCouldNotCheck, "passed=false"},
	} {
		inFolderWith(t, map[string]string{awkward: faultyTemplate, "sound.yaml": soundTemplate})
		command := exec.CommandContext(t.Context(), "bash", script, self)
		command.Env = append(os.Environ(), "ACT_AS_GUARD=1", "RUNNER_TEMP=.", "GITHUB_OUTPUT=output", "GITHUB_STEP_SUMMARY=summary",
			"CHECK_PATHS="+awkward+"\r\n\nsound.yaml\n", "CHECK_ARGS="+args)
		printed, _ := command.CombinedOutput()
		if command.ProcessState.ExitCode() != want.status || !strings.Contains(contentOf(t, "output"), want.output) {
			t.Errorf("args %q: %s, printed %s", args, command.ProcessState, printed)
		}
		if reports, _ := filepath.Glob("guard.*/guard.*"); want.status != exitCouldNotCheck && len(reports) != 3 {
			t.Errorf("args %q: wrote %v", args, reports)
		}
		if _, err := os.Stat("ran"); err == nil {
			t.Error("a path was run as shell")
		}
	}
}
