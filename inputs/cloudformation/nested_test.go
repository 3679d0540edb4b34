package cloudformation_test

import (
	"errors"
	"fmt"
	"io/fs"
	"testing"

	goformation "github.com/awslabs/goformation/v7/cloudformation"
	"github.com/awslabs/goformation/v7/cloudformation/sns"

	"github.com/guard/guard/inputs/cloudformation"
	"github.com/guard/guard/inputs/document"
)

func TestNestedStacks(t *testing.T) {
	doc := folder{
		"main.yaml": `Resources:
  User: {Type: X::Y::Z, Properties: {Ids: !Split [",", !GetAtt Net.Outputs.Ids], Other: !GetAtt Remote.Outputs.Id}}
  Vpc: {Type: AWS::EC2::VPC}
  Net:
    Type: AWS::CloudFormation::Stack
    Properties:
      TemplateURL: ./parts/net.yaml
      Parameters: {Vpcs: !Join [",", [!Ref Vpc, vpc-1]], Size: 2}
      Tags: [{Key: Owner, Value: net}]
  Remote: {Type: AWS::CloudFormation::Stack, Properties: {TemplateURL: "https://example.com/a.yaml"}}
  Missing: {Type: AWS::CloudFormation::Stack, Properties: {TemplateURL: missing.yaml}}
`,
		"parts/net.yaml": `Parameters: {Vpcs: {Type: List<AWS::EC2::VPC::Id>}, Size: {Type: Number, Default: 1}, Zone: {Type: String}}
Resources:
  First:
    Type: AWS::EC2::Subnet
    Properties: {VpcId: !Select [0, !Ref Vpcs], Name: !Sub "${AWS::StackName}${AWS::Region}${Zone}${Size}"}
  Inner:
    Type: AWS::CloudFormation::Stack
    Condition: Zoned
    DependsOn: First
    Metadata: {"aws:asset:path": leaf.json, "aws:cdk:path": App/Inner}
Conditions: {Zoned: !Equals [!Ref Zone, a]}
Outputs: {Ids: {Value: !Sub "${First},${Inner.Outputs.Id}"}}
`,
		"parts/leaf.json": `{"Resources": {"Leaf": {"Type": "X::Y::Z"}}, "Outputs": {"Id": {"Value": {"Ref": "Leaf"}}}}`,
	}.load(t, cloudformation.Options{Params: map[string]string{"Zone": "only for the root"}})

	first := doc.Resources["Net/First"]
	expect(t, "passed in", show(first.Properties), "{Name:<Net/AWS::StackName>+<AWS::Region>+<Net/Zone>+'2' VpcId:<Vpc.Ref>}")
	expect(t, "passed out", show(doc.Resources["User"].Properties), "{Ids:[<Net/First.Ref> <Net/Inner/Leaf.Ref>] Other:<Remote.Outputs.Id>}")
	expect(t, "scope and tags", first.Scope+show(first.Tags), "Net/{Owner:'net'}")
	expect(t, "condition", doc.Resources["Net/Inner/Leaf"].UndecidedCondition, "Net/Zoned")
	expect(t, "label", doc.Resources["Net/Inner"].Label, "App/Inner")
	expect(t, "line", position(first.Source.Locate(document.Path{"properties", "VpcId"})), "parts/net.yaml:5-5 VpcId")
	expect(t, "notices", len(doc.Notices), "2")
	for address, want := range map[string]string{
		"User": "[Net Remote]", "Net": "[Net/First Net/Inner Vpc]", "Net/First": "[Vpc]",
		"Net/Inner": "[Net/First Net/Inner/Leaf]", "Net/Inner/Leaf": "[Net/First]",
	} {
		expect(t, address, doc.Resources[address].DependsOn, want)
	}
}

func TestStacksThatNeedEachOther(t *testing.T) {
	const stack = "  %s: {Type: AWS::CloudFormation::Stack, Properties: {TemplateURL: c.yaml, Parameters: {In: !GetAtt %s.Outputs.Out}}}\n"
	doc := folder{
		"main.yaml": "Resources:\n" + fmt.Sprintf(stack, "A", "B") + fmt.Sprintf(stack, "B", "A"),
		"c.yaml":    "{Parameters: {In: {Type: String}}, Resources: {}, Outputs: {Out: {Value: !Ref In}}}",
	}.load(t, cloudformation.Options{})
	expect(t, "cycle", fmt.Sprint(doc.Resources["A"].DependsOn, doc.Resources["B"].DependsOn), "[B] [A]")
}

func TestStacks(t *testing.T) {
	const stage = `{"artifacts": {"Stage": {"type": "cdk:cloud-assembly", "properties": {"directoryName": %q}}}}`
	files := folder{
		"out/manifest.json": `{"artifacts": {
			"Stage": {"type": "cdk:cloud-assembly", "properties": {"directoryName": "stage"}},
			"Tree": {"type": "cdk:tree"},
			"A": {"type": "aws:cloudformation:stack", "environment": "aws://unknown-account/unknown-region", "properties": {"templateFile": "a.json"}}}}`,
		"out/stage/manifest.json": `{"artifacts": {
			"B": {"type": "aws:cloudformation:stack", "environment": "aws://1/eu-west-1", "properties": {"templateFile": "b.json"}}}}`,
		"web/manifest.json":  `{"name": "A web app"}`,
		"loop/manifest.json": fmt.Sprintf(stage, "."),
		"cut/manifest.json":  fmt.Sprintf(stage, "gone"),
	}.fs()
	stacks, err := cloudformation.Stacks(files, "out")
	expect(t, "stacks", fmt.Sprint(stacks, err), "[{out/stage/b.json eu-west-1} {out/a.json }] <nil>")
	// Only a folder that is no assembly may give an error that callers pass over.
	for dir, passedOver := range map[string]bool{"web": true, "none": true, "loop": false, "cut": false} {
		_, err := cloudformation.Stacks(files, dir)
		if err == nil || (errors.Is(err, document.ErrNotAnInput) || errors.Is(err, fs.ErrNotExist)) != passedOver {
			t.Errorf("%s: got %v", dir, err)
		}
	}
}

func TestMarshal(t *testing.T) {
	template := goformation.NewTemplate()
	template.Parameters["Env"] = goformation.Parameter{Type: "String", Default: "prod"}
	template.Conditions["Prod"] = goformation.Equals(goformation.Ref("Env"), "prod")
	template.Conditions["Dev"] = goformation.Not([]string{goformation.Equals(goformation.Ref("Env"), "prod")})
	template.Resources["Off"] = &sns.Topic{AWSCloudFormationCondition: "Dev"}
	template.Resources["On"] = &sns.Topic{
		TopicName:   goformation.IfPtr("Prod", goformation.Join("-", []string{goformation.Ref("AWS::StackName"), "x"}), "other"),
		DisplayName: goformation.String("e30="),
	}
	text, err := cloudformation.Marshal(template)
	if err != nil {
		t.Fatal(err)
	}
	doc := load(t, string(text))
	expect(t, "resources", len(doc.Resources), "1")
	expect(t, "properties", show(doc.Resources["On"].Properties), "{DisplayName:'e30=' TopicName:<AWS::StackName>+'-x'}")
}
