package cloudformation

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/guard/guard/inputs/internal/tree"
)

const serverlessPrefix = "AWS::Serverless::"

// serverlessDetached are the properties that SAM moves to other resources,
// so that their references do not order the resource on which they are written.
var serverlessDetached = []string{"Events", "DeploymentPreference", "EventInvokeConfig", "Auth", "Domain"}

// serverlessTwins are the types that SAM's types become, under the same logical ID.
var serverlessTwins = map[string]string{
	"AWS::Serverless::Api":          "AWS::ApiGateway::RestApi",
	"AWS::Serverless::Application":  stackType,
	"AWS::Serverless::Function":     "AWS::Lambda::Function",
	"AWS::Serverless::GraphQLApi":   "AWS::AppSync::GraphQLApi",
	"AWS::Serverless::HttpApi":      "AWS::ApiGatewayV2::Api",
	"AWS::Serverless::SimpleTable":  "AWS::DynamoDB::Table",
	"AWS::Serverless::StateMachine": "AWS::StepFunctions::StateMachine",
}

// withGlobals returns a resource's Properties with what the Globals section adds for its type.
func (s *stack) withGlobals(resourceType string, body *yaml.Node) *yaml.Node {
	own := tree.Get(body, "Properties")
	kind, isServerless := strings.CutPrefix(resourceType, serverlessPrefix)
	if !isServerless {
		return own
	}
	globals, ignored := tree.Get(s.section("Globals"), kind), tree.Get(body, "IgnoreGlobals")
	if isNull(globals) || textOf(ignored) == "*" {
		return own
	}
	if ignored != nil && isPlainMapping(globals) {
		var kept []*yaml.Node
		for key, value := range tree.Pairs(globals) {
			if s.spend(key, len(ignored.Content), 0) &&
				!slices.ContainsFunc(ignored.Content, func(name *yaml.Node) bool { return name.Value == key.Value }) {
				kept = append(kept, key, value)
			}
		}
		globals = withContent(globals, kept)
	}
	return overlay(globals, own)
}

// overlay merges mappings, joins lists, and otherwise lets the resource's own value win.
func overlay(global, own *yaml.Node) *yaml.Node {
	isList := func(node *yaml.Node) bool { return node.Kind == yaml.SequenceNode && taggedFunction(node) == "" }
	switch {
	case isNull(own):
		return global
	case global == nil:
		return own
	case isList(global) && isList(own):
		return withContent(own, slices.Concat(global.Content, own.Content))
	case !isPlainMapping(global) || !isPlainMapping(own):
		return own
	}
	inherited := map[string]*yaml.Node{}
	for key, value := range tree.Pairs(global) {
		inherited[key.Value] = value
	}
	var merged, content []*yaml.Node
	for key, value := range tree.Pairs(own) {
		if !isNull(value) {
			merged = append(merged, key, overlay(inherited[key.Value], value))
			delete(inherited, key.Value)
		}
	}
	for key, value := range tree.Pairs(global) {
		if inherited[key.Value] != nil {
			content = append(content, key, value)
		}
	}
	return withContent(own, append(content, merged...))
}
