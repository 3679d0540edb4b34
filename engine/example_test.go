package engine_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"strings"
	"testing/fstest"

	goformation "github.com/awslabs/goformation/v7/cloudformation"
	"github.com/awslabs/goformation/v7/cloudformation/ec2"

	"github.com/guard/guard/bundles"
	"github.com/guard/guard/engine"
	"github.com/guard/guard/engine/report"
	"github.com/guard/guard/inputs"
	"github.com/guard/guard/inputs/cloudformation"
)

// Load a plan, check it against the shipped rules, and write a report.
func Example() {
	ctx := context.Background()
	docs, err := inputs.Load(ctx, []string{"plan.json"}, inputs.Options{FS: os.DirFS("../examples/node-group")})
	if err != nil {
		log.Fatal(err)
	}
	rules, err := bundles.Builtin()
	if err != nil {
		log.Fatal(err)
	}
	result, err := engine.New(rules, engine.Options{}).Check(ctx, docs, engine.Defaults(rules))
	if err != nil {
		log.Fatal(err)
	}
	if err := report.Write(os.Stdout, "text", result, report.Options{}); err != nil {
		log.Fatal(err)
	}
	// Output:
	// plan.json (terraform, 2 resources)
	//
	// error: the disk size is set together with a launch template  eks/disk-size-with-launch-template
	//   aws_eks_node_group.web at main.tf:22
	//     22 |   disk_size     = 50
	//        |   ^^^^^^^^^ disk_size is 50
	//     24 |   launch_template {
	//        |   ^^^^^^^^^^^^^^^ launch_template
	//     25 |     id      = aws_launch_template.web.id
	//     26 |     version = aws_launch_template.web.latest_version
	//     27 |   }
	//   Why: EKS refuses to create the node group. With a launch template, the disk is set there.
	//   Fix: Remove the disk size and add a block device mapping to the launch template.
	//
	// Failed: 1 error in 2 resources of 1 input.
}

// Check a template that was built in Go, without writing it to disk.
func Example_goformation() {
	template := goformation.NewTemplate()
	template.Resources["Network"] = &ec2.VPC{CidrBlock: goformation.String("10.0.0.0/16")}
	template.Resources["Apps"] = &ec2.Subnet{VpcId: goformation.Ref("Network"), CidrBlock: goformation.String("10.1.0.0/24")}
	encoded, err := cloudformation.Marshal(template)
	if err != nil {
		log.Fatal(err)
	}

	ctx := context.Background()
	docs, err := inputs.Load(ctx, []string{"stack.json"}, inputs.Options{FS: fstest.MapFS{"stack.json": {Data: encoded}}})
	if err != nil {
		log.Fatal(err)
	}
	rules, err := bundles.Builtin()
	if err != nil {
		log.Fatal(err)
	}
	result, err := engine.New(rules, engine.Options{}).Check(ctx, docs, engine.Defaults(rules))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("passed:", result.Passed)
	for _, finding := range result.Findings {
		if finding.Blocking {
			fmt.Println(finding.Rule, finding.Resource, finding.Related)
		}
	}
	// Output:
	// passed: false
	// vpc/subnet-outside-vpc Apps [Network]
}

// Add a rule of your own, and give it a param.
func Example_ownRule() {
	rules, err := bundles.Builtin()
	if err != nil {
		log.Fatal(err)
	}
	rules, err = rules.With("acme", fstest.MapFS{"size.rego": {Data: []byte(`# METADATA
# title: Volume is too large
# custom: {severity: error, types: [AWS::EC2::Volume], remedy: Make it smaller., params: {most: 500}}
package rules.acme.volume_size

import data.guard

deny contains guard.finding("the volume is too large", [[volume, "Size"]]) if {
	some volume in guard.resources("AWS::EC2::Volume")
	guard.may_exceed(volume.properties.Size, guard.params.most)
}
`)}})
	if err != nil {
		log.Fatal(err)
	}
	settings := engine.Defaults(rules)
	settings.Rules["acme/volume-size"].Params["most"] = 100

	ctx := context.Background()
	stack := "Resources: {Data: {Type: AWS::EC2::Volume, Properties: {Size: 200, Encrypted: true}}}"
	docs, err := inputs.Load(ctx, []string{"-"}, inputs.Options{Stdin: strings.NewReader(stack)})
	if err != nil {
		log.Fatal(err)
	}
	result, err := engine.New(rules, engine.Options{}).Check(ctx, docs, settings)
	if err != nil {
		log.Fatal(err)
	}
	for _, finding := range result.Findings {
		fmt.Printf("%s: %s (%s)\n", finding.Resource, finding.Message, finding.Evidence[0].Value)
	}
	// Output: Data: the volume is too large (200)
}
