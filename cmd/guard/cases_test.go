package main

import (
	"encoding/json"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/guard/guard/engine"
	"github.com/guard/guard/engine/report"
)

// endToEndCase is a case.json; testdata/cases/README.md explains it.
type endToEndCase struct {
	Args, Quiet, Absent []string
	Fires               []wantedFinding
	NeedsSource         bool `json:"needs_source"`
	Exit                int
	Stderr, Stdin       string
}

type wantedFinding struct {
	Rule, Resource string
	Lines          []int
}

func (w wantedFinding) is(finding engine.Finding) bool {
	return finding.Rule == w.Rule && (w.Resource == "" || finding.Resource == w.Resource || slices.Contains(finding.Related, w.Resource))
}

func TestCases(t *testing.T) {
	files, _ := filepath.Glob("testdata/cases/*/*/case.json")
	if len(files) == 0 {
		t.Fatal("no cases")
	}
	for _, file := range files {
		folder := filepath.Dir(file)
		t.Run(strings.TrimPrefix(filepath.ToSlash(folder), "testdata/cases/"), func(t *testing.T) {
			c := enterCase(t, file)
			c.judge(t, true)
			if removeTerraformSource(t) {
				t.Run("without source", func(t *testing.T) { c.judge(t, false) })
			}
		})
	}
}

// enterCase reads a case.json, and moves the test into a copy of its folder.
func enterCase(t *testing.T, file string) *endToEndCase {
	t.Helper()
	c := new(endToEndCase)
	if err := json.Unmarshal([]byte(contentOf(t, file)), c); err != nil {
		t.Fatal(err)
	}
	copied := t.TempDir()
	if err := os.CopyFS(copied, os.DirFS(filepath.Dir(file))); err != nil {
		t.Fatal(err)
	}
	t.Chdir(copied)
	return c
}

func removeTerraformSource(t *testing.T) (removed bool) {
	t.Helper()
	err := filepath.WalkDir(".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(name) != ".tf" {
			return err
		}
		removed = true
		return os.Remove(name)
	})
	if err != nil {
		t.Fatal(err)
	}
	return removed
}

func (c *endToEndCase) run(t *testing.T, words ...string) outcome {
	t.Helper()
	stdin := ""
	if c.Stdin != "" {
		stdin = contentOf(t, c.Stdin)
	}
	return runWithInput(t, stdin, append(words, c.Args...)...)
}

func (c *endToEndCase) judge(t *testing.T, hasSource bool) {
	t.Helper()
	c.searchForSecrets(t)
	got := c.run(t, "check", "--format", "json")
	if c.Exit == exitCouldNotCheck || got.status == exitCouldNotCheck {
		if got.status != c.Exit || !regexp.MustCompile(c.Stderr).MatchString(got.stderr) {
			t.Errorf("exit %d: %s", got.status, got.stderr)
		}
		return
	}
	failing := slices.DeleteFunc(got.result(t).Findings, func(f engine.Finding) bool { return f.Status != engine.Fail })
	for _, wanted := range c.Fires {
		found := slices.ContainsFunc(failing, func(f engine.Finding) bool {
			return wanted.is(f) && (!hasSource || wanted.Lines == nil || slices.Contains(wanted.Lines, f.Location.Line))
		})
		if !found && (hasSource || !c.NeedsSource) {
			t.Errorf("missed %+v", wanted)
		}
	}
	for _, finding := range failing {
		mustBeQuiet := slices.ContainsFunc(c.Quiet, func(pattern string) bool {
			matches, _ := path.Match(pattern, finding.Rule)
			return matches || pattern == "*"
		})
		if mustBeQuiet && !slices.ContainsFunc(c.Fires, func(w wantedFinding) bool { return w.is(finding) }) {
			t.Errorf("false alarm: %s on %s", finding.Rule, finding.Resource)
		}
	}
}

func (c *endToEndCase) searchForSecrets(t *testing.T) {
	t.Helper()
	if len(c.Absent) == 0 {
		return
	}
	commands := [][]string{{"inspect"}, {"graph"}}
	for _, format := range report.Formats() {
		commands = append(commands, []string{"check", "--show-notes", "--show-unknown", "--format", format})
	}
	for _, command := range commands {
		got := c.run(t, command...)
		for _, secret := range c.Absent {
			if strings.Contains(got.stdout+got.stderr, secret) {
				t.Errorf("%v printed the secret %q", command, secret)
			}
		}
	}
}
