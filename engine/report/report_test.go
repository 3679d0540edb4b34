package report_test

import (
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/owenrumney/go-sarif/v3/pkg/report/v210/sarif"

	"github.com/guard/guard/bundles"
	"github.com/guard/guard/engine"
	"github.com/guard/guard/engine/report"
	"github.com/guard/guard/inputs/document"
)

func finding(severity bundles.Severity, resource string) engine.Finding {
	place := engine.Location{File: "a b,c.tf", Line: 7, Column: 3, EndLine: 7}
	return engine.Finding{
		Rule: "eks/disk", Status: engine.Fail, Severity: severity, Blocking: severity == bundles.Error,
		Input: "plan.json", Resource: resource, Message: "the disk is set twice", Remedy: "Set it once.",
		Location: place, Fingerprint: "print-" + resource,
		Evidence: []engine.Evidence{{Resource: resource, Setting: "disk_size", Value: "50", Location: place, Source: []string{"  disk_size = 50"}}},
	}
}

func resultOf(findings ...engine.Finding) *engine.Result {
	result := engine.Unchecked()
	result.Passed, result.Findings = true, findings
	result.Inputs = []engine.Input{{Path: "plan.json", Format: "terraform", Resources: 2}}
	result.Rules["eks/disk"] = engine.RuleInfo{Title: "Disk is set twice", Description: "The create fails."}
	for _, each := range findings {
		result.Passed = result.Passed && !each.Blocking
	}
	return result
}

func written(t *testing.T, format string, result *engine.Result, options report.Options) string {
	t.Helper()
	var out strings.Builder
	if err := report.Write(&out, format, result, options); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestText(t *testing.T) {
	undecided := finding(bundles.Warning, "later")
	undecided.Status = engine.Undecided
	result := resultOf(finding(bundles.Error, "web"), finding(bundles.Note, "aside"), undecided)
	const want = `plan.json (terraform, 2 resources)

error: the disk is set twice  eks/disk
  web at a b,c.tf:7
    7 |   disk_size = 50
      |   ^^^^^^^^^ disk_size is 50
  Why: The create fails.
  Fix: Set it once.

Notes (list them with --show-notes)
    1  Disk is set twice  eks/disk

1 result undecided, turning on values not known before the deploy; list them with --show-unknown.
Failed: 1 error, 1 note in 2 resources of 1 input.
`
	if got := written(t, "text", result, report.Options{}); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	all := written(t, "text", result, report.Options{Notes: true, Undecided: true, Color: true})
	for _, part := range []string{"aside", "undecided warning", "\x1b[1;31merror"} {
		if !strings.Contains(all, part) {
			t.Errorf("%q is missing from\n%s", part, all)
		}
	}
}

func TestSARIFMeetsItsSchema(t *testing.T) {
	unplaced := finding(bundles.Note, "")
	unplaced.Location, unplaced.Evidence = engine.Location{File: "-"}, nil
	result := resultOf(finding(bundles.Error, "web"), unplaced)
	result.Errors = []string{"other.json: cut off"}
	raw := written(t, "sarif", result, report.Options{Folder: "infra"})
	// Validate sees only the fields that SARIF has, so others are caught first.
	strict := json.NewDecoder(strings.NewReader(raw))
	strict.DisallowUnknownFields()
	if err := strict.Decode(new(sarif.Report)); err != nil {
		t.Fatal(err)
	}
	log, err := sarif.FromString(raw)
	if err == nil {
		err = log.Validate()
	}
	if err != nil {
		t.Fatal(err)
	}
	place := log.Runs[0].Results[0].Locations[0].PhysicalLocation
	if *place.ArtifactLocation.URI != "infra/a%20b,c.tf" || *place.Region.EndColumn != 17 || *log.Runs[0].Invocations[0].ExecutionSuccessful {
		t.Errorf("got %s", raw)
	}
}

func TestJUnitFailsWhatFailsTheRun(t *testing.T) {
	var counts struct {
		Tests    int `xml:"tests,attr"`
		Failures int `xml:"failures,attr"`
		Skipped  int `xml:"skipped,attr"`
	}
	text := written(t, "junit", resultOf(finding(bundles.Error, "web"), finding(bundles.Warning, "db")), report.Options{})
	if err := xml.Unmarshal([]byte(text), &counts); err != nil || counts.Tests != 2 || counts.Failures != 1 || counts.Skipped != 1 {
		t.Errorf("%v: %s", err, text)
	}
}

func TestGitHubAnnotation(t *testing.T) {
	got := written(t, "github", resultOf(finding(bundles.Error, "100%")), report.Options{Folder: "infra"})
	const want = "::error file=infra/a b%2Cc.tf,line=7,col=3,title=eks/disk::100%25: the disk is set twice%0Adisk_size is 50%0A"
	if !strings.HasPrefix(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestGitLabIssue(t *testing.T) {
	var issues []map[string]any
	text := written(t, "gitlab", resultOf(finding(bundles.Warning, "web")), report.Options{Folder: "infra"})
	if err := json.Unmarshal([]byte(text), &issues); err != nil {
		t.Fatal(err)
	}
	const want = "map[check_name:eks/disk description:web: the disk is set twice. Set it once. fingerprint:print-web " +
		"location:map[lines:map[begin:7] path:infra/a b,c.tf] severity:major]"
	if got := fmt.Sprint(issues[0]); got != want {
		t.Errorf("got %s", got)
	}
}

func TestAtlantisReadsTheVerdictRight(t *testing.T) {
	passing := written(t, "atlantis", resultOf(finding(bundles.Warning, `3 failures": [`)), report.Options{})
	if strings.Contains(strings.ToLower(passing), "fail") {
		t.Errorf("a pass reads as a failure:\n%s", passing)
	}
	if failing := written(t, "atlantis", resultOf(finding(bundles.Error, "web")), report.Options{}); !strings.HasPrefix(failing, "FAIL") {
		t.Errorf("a failure reads as a pass:\n%s", failing)
	}
}

func TestMarkdownFitsAndSaysWhatItCut(t *testing.T) {
	var findings []engine.Finding
	for i := range 2000 {
		findings = append(findings, finding(bundles.Warning, fmt.Sprint("db", i)))
	}
	text := written(t, "markdown", resultOf(append(findings, finding(bundles.Error, "last"))...), report.Options{})
	cut := fmt.Sprintf("%d warnings are not shown", 2000-strings.Count(text, "### warning"))
	if len(text) > 65536 || !strings.Contains(text, "`last`") || !strings.Contains(text, cut) {
		t.Errorf("%d bytes, ending in %q", len(text), text[len(text)-200:])
	}
}

func TestEveryFormatSaysWhatWasNotChecked(t *testing.T) {
	result := resultOf()
	result.AddError(errors.New("other.json: cut off"))
	for _, format := range report.Formats() {
		// The text report's causes go to standard error.
		if text := written(t, format, result, report.Options{}); !strings.Contains(text, "cut off") && !strings.HasPrefix(text, "Could not check") {
			t.Errorf("%s reads as clean:\n%s", format, text)
		}
	}
}

func TestTextFromAnInputStaysText(t *testing.T) {
	const hostile = "::error::x\x1b[2J\u202e\n::set-output ##[error]<img src=x>]]>\n```\n@everyone [a](http://b)"
	bad := finding(bundles.Error, hostile)
	bad.Message, bad.Input, bad.Location.File, bad.Chain = hostile, hostile, hostile, []engine.Wait{{From: hostile, To: hostile}}
	bad.Evidence = []engine.Evidence{{Setting: hostile, Value: hostile, Location: bad.Location, Source: []string{hostile}}}
	result := resultOf(bad)
	result.Inputs[0].Path, result.Inputs[0].Notices = hostile, []string{hostile}
	result.Inputs[0].Changes = map[document.Action][]string{document.Delete: {hostile}}
	for format, forbidden := range map[string]string{
		"text":     `(?m)^\s*::|##\[`,
		"atlantis": "```",
		"github":   `(?m)^::(error::x|set-output)|##\[`,
		"junit":    `<img|\]\]>`,
		"html":     `<img`,
		"markdown": "(?m)^(###|>).*(<img|@everyone|\\[a\\]\\()|^```text",
	} {
		text := written(t, format, result, report.Options{})
		if found := regexp.MustCompile("[\x1b\u202e]|" + forbidden).FindString(text); found != "" {
			t.Errorf("%s has %q in\n%s", format, found, text)
		}
	}
}

func TestGraphMarksFailingCycles(t *testing.T) {
	doc := &document.Document{Resources: map[string]*document.Resource{
		"Node": {Native: document.Native{Type: "Server"}}, `Re"cord`: {Native: document.Native{Type: "Name"}, DependsOn: []string{"Node"}},
	}}
	deadlock := finding(bundles.Error, "Node")
	deadlock.Chain = []engine.Wait{{From: "Node", To: `Re"cord`, Hidden: true}, {From: `Re"cord`, To: "Node"}}
	for format, parts := range map[string][]string{
		"mermaid": {`n1["Re#quot;cord<br/>Name"]`, "n1 --> n0", "n0 -. hidden .-> n1", "linkStyle 1 stroke"},
		"dot":     {`label="Re\"cord\nName"`, "n1 -> n0 [style=solid, color", "n0 -> n1 [style=dashed"},
	} {
		var out strings.Builder
		if err := report.WriteGraph(&out, format, doc, resultOf(deadlock)); err != nil {
			t.Fatal(err)
		}
		for _, part := range parts {
			if !strings.Contains(out.String(), part) {
				t.Errorf("%s lacks %q:\n%s", format, part, &out)
			}
		}
	}
}
