package ruletest

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/guard/guard/bundles"
	"github.com/guard/guard/engine"
	"github.com/guard/guard/inputs"
	"github.com/guard/guard/inputs/document"
)

// verdicts are what an example's name can start with, and what it then expects.
var verdicts = map[string]string{"fail": "a failing finding", "pass": "no finding", "unknown": "only undecided findings"}

// runExamples checks each folder of examples with the rules that are beside it.
func (r *runner) runExamples(ctx context.Context) error {
	beside := map[string][]*bundles.Rule{}
	for _, rule := range r.set.Rules() {
		if len(rule.Programs()) > 0 {
			folder := path.Join(path.Dir(rule.Files()[0]), "examples")
			beside[folder] = append(beside[folder], rule)
		}
	}
	for _, folder := range slices.Sorted(maps.Keys(beside)) {
		if err := r.runFolder(ctx, folder, beside[folder]); err != nil {
			return err
		}
	}
	return nil
}

func (r *runner) runFolder(ctx context.Context, folder string, rules []*bundles.Rule) error {
	entries, err := os.ReadDir(folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	settings := engine.Defaults(r.set)
	settings.ForbidInlineWaivers = true
	for id, chosen := range settings.Rules {
		chosen.Enabled = slices.Contains(rules, r.set.Rule(id))
		settings.Rules[id] = chosen
	}
	var sound []*document.Document
	hasFailing := false
	for _, entry := range entries {
		for verdict := range verdicts {
			if strings.HasPrefix(entry.Name(), verdict) {
				sound = append(sound, r.runExample(ctx, path.Join(folder, entry.Name()), verdict, settings)...)
				hasFailing = hasFailing || verdict == "fail"
			}
		}
	}
	for _, rule := range rules {
		if !hasFailing && !rule.Conftest() {
			r.warn("%s has no failing example, such as %s/fail.yaml, so it was not tried on unknown values", rule.ID, folder)
		}
	}
	r.probe(ctx, folder, sound, settings)
	return nil
}

// runExample returns the documents that could be checked.
func (r *runner) runExample(ctx context.Context, name, wanted string, settings *engine.Settings) []*document.Document {
	outcome := Outcome{Status: Failed, Name: name}
	defer func() { r.report.Outcomes = append(r.report.Outcomes, outcome) }()
	docs, err := inputs.Load(ctx, []string{name}, inputs.Options{})
	var result *engine.Result
	if err == nil {
		result, err = r.engine.Check(ctx, docs, settings)
	}
	if err != nil {
		outcome.Details = strings.Split(err.Error(), "\n")
		return nil
	}
	got := "pass"
	var found []string
	for i := range result.Findings {
		finding := &result.Findings[i]
		if got != "fail" {
			got = string(finding.Status)
		}
		found = append(found, fmt.Sprintf("%s: %s: %s (%s)", finding.Status, finding.Resource, finding.Message, finding.Rule))
	}
	switch got {
	case wanted:
		outcome.Status = Passed
	case "pass":
		outcome.Details = []string{"expected " + verdicts[wanted] + ", and there is none; --trace RULE shows where a rule stops"}
	default:
		outcome.Details = append([]string{"expected " + verdicts[wanted] + ", and got:"}, found...)
	}
	return docs
}

func (r *runner) probe(ctx context.Context, folder string, docs []*document.Document, settings *engine.Settings) {
	quiet := r.options
	quiet.Debug, quiet.Trace = nil, nil
	lapses, err := engine.New(r.set, quiet).Probe(ctx, docs, settings)
	if err != nil {
		r.report.Outcomes = append(r.report.Outcomes, Outcome{Status: Failed, Name: folder + ", with unknown values", Details: []string{err.Error()}})
	}
	for _, lapse := range lapses {
		what, remedy := "goes silent", "ask with guard.may_equal, guard.has_value or their like"
		if lapse.Fails {
			what, remedy = "fails", "cite that value as evidence, without guard.present"
		}
		r.warn("%s %s when %s of %s in %s is unknown; %s, so that it reports an undecided finding",
			lapse.Rule, what, lapse.Setting, lapse.Resource, lapse.Input, remedy)
	}
}
