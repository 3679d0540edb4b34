package main

import (
	"encoding/json"
	"io"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"github.com/guard/guard/bundles"
	"github.com/guard/guard/engine"
	"github.com/guard/guard/inputs/document"
)

// TestBuiltinRulesHandleUnknowns holds the built-in rules to what guard test asks of a team's.
func TestBuiltinRulesHandleUnknowns(t *testing.T) {
	excused := map[string]bool{}
	for line := range strings.Lines(contentOf(t, "testdata/rightly-silent.txt")) {
		if fields := strings.Fields(line); len(fields) > 1 && fields[0] != "#" {
			for _, setting := range fields[1:] {
				excused[fields[0]+" "+setting] = false
			}
		}
	}
	rules, err := bundles.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	settings := engine.Defaults(rules)
	for id, chosen := range settings.Rules {
		chosen.Enabled = true
		settings.Rules[id] = chosen
	}
	settings.Rules["tags/required"].Params["keys"] = []any{"Owner"}
	settings.Rules["ec2/instance-type-not-allowed"].Params["allowed"] = []any{"m7*"}

	lapses, err := engine.New(rules, engine.Options{}).Probe(t.Context(), caseDocuments(t), settings)
	if err != nil {
		t.Fatal(err)
	}
	position := regexp.MustCompile(`\.\d+\b`)
	for _, lapse := range lapses {
		key := lapse.Rule + " " + strings.TrimPrefix(position.ReplaceAllString(lapse.Setting, ""), "properties.")
		switch _, isExcused := excused[key]; {
		case lapse.Fails:
			t.Errorf("an unknown makes a failure: %s, of %s in %s", key, lapse.Resource, lapse.Input)
		case isExcused:
			excused[key] = true
		default:
			t.Errorf("goes silent on an unknown: %s, of %s in %s", key, lapse.Resource, lapse.Input)
		}
	}
	for key, wasNeeded := range excused {
		if !wasNeeded {
			t.Errorf("no longer silent, so take it off the list: %s", key)
		}
	}
}

// caseDocuments reads the inputs of the end-to-end cases, each with its own flags.
func caseDocuments(t *testing.T) []*document.Document {
	t.Helper()
	files, _ := filepath.Glob("testdata/cases/*/*/case.json")
	top, _ := filepath.Abs(".")
	var docs []*document.Document
	for _, file := range files {
		var c endToEndCase
		if err := json.Unmarshal([]byte(contentOf(t, filepath.Join(top, file))), &c); err != nil {
			t.Fatal(err)
		}
		if c.Exit == exitCouldNotCheck || c.Stdin != "" {
			continue
		}
		t.Chdir(filepath.Join(top, filepath.Dir(file)))
		var input inputFlags
		cmd := &cobra.Command{FParseErrWhitelist: cobra.FParseErrWhitelist{UnknownFlags: true}, RunE: func(cmd *cobra.Command, paths []string) error {
			read, err := input.load(cmd, paths)
			for _, doc := range read {
				doc.Path = filepath.Join(filepath.Dir(file), doc.Path)
			}
			docs = append(docs, read...)
			return err
		}}
		input.addTo(cmd)
		cmd.SetArgs(append([]string{}, c.Args...))
		cmd.SetOut(io.Discard)
		if err := cmd.ExecuteContext(t.Context()); err != nil {
			t.Fatalf("%s: %v", file, err)
		}
	}
	if len(docs) == 0 {
		t.Fatal("no cases")
	}
	return docs
}
