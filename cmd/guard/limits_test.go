package main

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func queuePlan(after string) string {
	return `{"format_version":"1.2","configuration":{"root_module":{"resources":[{"address":"aws_sqs_queue.a"}]}},"resource_changes":[` +
		`{"address":"aws_sqs_queue.a","mode":"managed","type":"aws_sqs_queue","name":"a","change":{"actions":["create"],"after":` + after + `}}]}`
}

func TestPlanPastALimitIsRefused(t *testing.T) {
	for refusal, files := range map[string]map[string]string{
		"more than the limit of 10000000 values": {"plan.json": queuePlan(`{"x":[` + strings.Repeat("true,", 10_000_000) + `true]}`)},
		"main.tf: the file is beyond the limit of 2000000 words and signs": {
			"plan.json": queuePlan("{}"), "main.tf": "locals {\n x = [" + strings.Repeat("1,", 2_000_000) + "]\n}\n",
		},
		"main.tf:50003: the text is longer than the limit of 50000 lines": {
			"plan.json": queuePlan("{}"), "main.tf": "locals {\n x = <<END\n" + strings.Repeat("a\n", 50_001) + "END\n}\n",
		},
	} {
		t.Run(refusal, func(t *testing.T) {
			inFolderWith(t, files)
			expect(t, exitCouldNotCheck, refusal, "check plan.json")
		})
	}
}

func TestNothingOutsideTheRootIsRead(t *testing.T) {
	const heat = "heat_template_version: 2021-04-16\nresources:\n"
	inFolderWith(t, map[string]string{
		"outside/stack.yaml": "Resources:\n  FromOutside: {Type: AWS::SQS::Queue}\n",
		"outside/hot.yaml":   heat + "  FromOutside: {type: OS::Heat::None}\n",
	})
	outside, _ := filepath.Abs("outside")
	save(t, "project/.git/HEAD", "")
	t.Chdir("project")
	if err := os.Symlink(outside, "link"); err != nil {
		t.Skip(err)
	}
	for _, folder := range []string{"../outside", filepath.ToSlash(outside), "link", "link/../outside"} {
		for _, template := range []string{
			"Resources:\n  Nested: {Type: AWS::CloudFormation::Stack, Properties: {TemplateURL: '" + folder + "/stack.yaml'}}\n",
			heat + "  nested: {type: '" + folder + "/hot.yaml'}\n",
			heat + "  text: {type: OS::Heat::Value, properties: {value: {get_file: '" + folder + "/hot.yaml'}}}\n",
		} {
			save(t, "template.yaml", template)
			if got := expect(t, exitPassed, "resources", "inspect template.yaml"); strings.Contains(got.stdout, "FromOutside") {
				t.Errorf("a file outside the root was read for:\n%s", template)
			}
			if folder == "link" {
				expect(t, exitPassed, "FromOutside", "inspect template.yaml --root ..")
			}
		}
	}
}

func TestInterruptEndsAWaitForInput(t *testing.T) {
	inFolderWith(t, nil)
	ctx, interrupt := context.WithCancel(t.Context())
	stdin, writer := io.Pipe()
	defer writer.Close()
	go func() {
		// This returns once guard is reading.
		_, _ = io.WriteString(writer, "Resources:")
		interrupt()
	}()
	status := run(ctx, []string{"check", "-", "--output", "json=report.json"}, stdin, io.Discard, io.Discard)
	if left, _ := os.ReadDir("."); status != exitCouldNotCheck || len(left) > 0 {
		t.Errorf("exit %d, leaving %v", status, left)
	}
}
