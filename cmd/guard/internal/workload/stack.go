package main

import (
	"encoding/json"
	"fmt"
	"strings"
)

// A resource is spelled both for Terraform and for CloudFormation.
type resource struct {
	kind, name string
	arguments  object
	// count makes that many instances, in a plan.
	count int

	awsType    string
	properties object
	attributes object
}

func (r *resource) address() string { return r.kind + "." + r.name }

func (r *resource) logicalID() string { return strings.ToUpper(r.name[:1]) + r.name[1:] }

// as gives the resource's CloudFormation spelling.
func (r *resource) as(awsType string, properties object) *resource {
	r.awsType, r.properties = "AWS::"+awsType, properties
	return r
}

func (r *resource) tagged() *resource {
	r.arguments["tags"] = object{"Name": r.name, "Owner": "platform"}
	r.properties["Tags"] = list{object{"Key": "Name", "Value": r.name}, object{"Key": "Owner", "Value": "platform"}}
	return r
}

// A reference is a value that is not known before the deploy.
type reference struct {
	source    string
	mentions  []string
	intrinsic object
}

func (r reference) MarshalJSON() ([]byte, error) { return json.Marshal(r.intrinsic) }

// ref is the attribute that CloudFormation's Ref gives.
func (r *resource) ref(attribute string) reference {
	source := r.address() + "." + attribute
	return reference{source, []string{source, r.address()}, object{"Ref": r.logicalID()}}
}

func (r *resource) get(attribute, awsAttribute string) reference {
	value := r.ref(attribute)
	value.intrinsic = object{"Fn::GetAtt": list{r.logicalID(), awsAttribute}}
	return value
}

// A block is a nested block in Terraform, as opposed to a map.
type block object

// A secret is a sensitive variable or a NoEcho parameter, with its default.
type secret struct{ name, value string }

func (s secret) MarshalJSON() ([]byte, error) { return json.Marshal(object{"Ref": s.name}) }

// An indexed value differs between the instances of a resource.
type indexed struct {
	source string
	at     func(index int) any
}

type stack struct {
	resources []*resource
	secrets   []secret
}

func (s *stack) add(kind, name string, number int, arguments object) *resource {
	added := &resource{kind: "aws_" + kind, name: fmt.Sprint(name, number), arguments: arguments}
	s.resources = append(s.resources, added)
	return added
}

// A shape adds at least so many resources or instances to a stack, each after those that it needs.
type shape func(s *stack, size int)

func (fill shape) build(size int) *stack {
	s := &stack{}
	fill(s, size)
	s.resources = s.resources[:min(size, len(s.resources))]
	return s
}
