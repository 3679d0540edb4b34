package inputs_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/guard/guard/inputs"
)

// companions are the ways in which a second file takes part in a check.
var companions = []struct {
	input, name, seed string
	options           inputs.Options
}{
	{
		fuzzedTemplate, "params", `[{"ParameterKey": "Size", "ParameterValue": "1,2"}, {"ParameterKey": "Key", "UsePreviousValue": true}]`,
		inputs.Options{ParamFiles: []string{"params"}},
	},
	{fuzzedTemplate, "deployed", strings.Replace(fuzzedTemplate, "jobs", "tasks", 1), inputs.Options{Previous: "deployed"}},
	{
		fuzzedTemplate, "manifest.json",
		`{"version": "36.0.0", "artifacts": {"A": {"type": "aws:cloudformation:stack", "environment": "aws://1/eu-west-1", "properties": {"templateFile": "input"}},
"B": {"type": "cdk:cloud-assembly", "properties": {"directoryName": "stage"}}}}`, inputs.Options{},
	},
	{
		fuzzedHeat, "env", "parameter_defaults: {size: 2}\nresource_registry:\n  Site::*: OS::Cinder::*\n  resources: {disk: {Site::Volume: OS::Heat::None}}\n",
		inputs.Options{HeatEnvironments: []string{"env"}},
	},
	{fuzzedHeat, "deployed", strings.Replace(fuzzedHeat, "Site", "OS::Cinder", 1), inputs.Options{Previous: "deployed"}},
	{
		`{"format_version":"1.2","configuration":{"root_module":{"resources":[{"address":"aws_vpc.a"}]}},"resource_changes":[` +
			`{"address":"aws_vpc.a","mode":"managed","type":"aws_vpc","name":"a","change":{"actions":["create"],"after":{}}}]}`,
		"main.tf", "# guard:waive vpc/cidr-size A test network\nresource \"aws_vpc\" \"a\" {\n  /* b */\n}\nlocals {\n  c = <<E\n# d\nE\n}\n", inputs.Options{},
	},
}

const (
	fuzzedTemplate = `Parameters: {Size: {Type: List<Number>}, Key: {Type: String, NoEcho: true}}
Resources:
  # guard:waive security/sqs-unencrypted A test queue
  Queue: {Type: AWS::SQS::Queue, Properties: {QueueName: jobs, DelaySeconds: !Select [0, !Ref Size], KmsMasterKeyId: !Ref Key}}
`
	fuzzedHeat = `heat_template_version: 2021-04-16
parameters: {size: {type: number}}
resources:
  disk: {type: Site::Volume, properties: {size: {get_param: size}}}
`
)

func FuzzCompanion(f *testing.F) {
	for kind, companion := range companions {
		f.Add(uint8(kind), []byte(companion.seed))
	}
	f.Fuzz(func(t *testing.T, kind uint8, text []byte) {
		companion := companions[int(kind)%len(companions)]
		companion.options.FS = fstest.MapFS{"input": {Data: []byte(companion.input)}, companion.name: {Data: text}}
		path := "input"
		if companion.name == "manifest.json" {
			path = "."
		}
		docs, err := inputs.Load(t.Context(), []string{path}, companion.options)
		if err == nil && len(docs) == 0 {
			t.Fatal("nothing was read, and no error says so")
		}
		if err != nil && strings.Contains(err.Error(), "a bug in guard") {
			t.Fatal(err)
		}
	})
}
