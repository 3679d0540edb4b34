package cloudformation

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// CloudFormation reads YAML 1.1, which has more words for booleans than the parser knows.
var booleanWords = map[bool][]string{
	true:  {"true", "True", "TRUE", "yes", "Yes", "YES", "on", "On", "ON"},
	false: {"false", "False", "FALSE", "no", "No", "NO", "off", "Off", "OFF"},
}

// plainNumber matches the numbers that JSON can hold as written and that are cheap to compare.
var plainNumber = regexp.MustCompile(`^-?(0|[1-9]\d{0,30})(\.\d{1,30})?([eE][-+]?\d{1,2})?$`)

// literal returns a scalar node's value. Dates, and numbers such as 012345678901, stay text.
func literal(node *yaml.Node) any {
	switch {
	case isNull(node):
		return nil
	case (node.Tag == "!!int" || node.Tag == "!!float") && plainNumber.MatchString(node.Value):
		return json.Number(node.Value)
	case node.Style != 0 && node.Tag != "!!bool" || len(node.Value) > len("false"):
		return node.Value
	case slices.Contains(booleanWords[true], node.Value):
		return true
	case slices.Contains(booleanWords[false], node.Value):
		return false
	}
	return node.Value
}

func isNull(node *yaml.Node) bool {
	return node == nil || node.Tag == "!!null"
}

// textOf returns a scalar's text, and "" for anything else.
func textOf(node *yaml.Node) string {
	if isNull(node) {
		return ""
	}
	return node.Value
}

// itemsOf reads a setting that takes one value or a list of them.
func itemsOf(node *yaml.Node) []*yaml.Node {
	switch {
	case isNull(node):
		return nil
	case node.Kind == yaml.SequenceNode && taggedFunction(node) == "":
		return node.Content
	}
	return []*yaml.Node{node}
}

func walk(node *yaml.Node, visit func(*yaml.Node)) {
	visit(node)
	for _, child := range node.Content {
		walk(child, visit)
	}
}

// withContent returns a copy of a shared node that has other children.
func withContent(node *yaml.Node, content []*yaml.Node) *yaml.Node {
	copied := *node
	copied.Content = content
	return &copied
}

// taggedFunction returns the long name of the function in a node's tag, if it has one.
func taggedFunction(node *yaml.Node) string {
	name, isLocal := strings.CutPrefix(node.Tag, "!")
	switch {
	case !isLocal || name == "" || name[0] == '!':
		return ""
	case name == "Ref" || name == "Condition" || strings.Contains(name, "::"):
		return name
	}
	return "Fn::" + name
}

// functionCall returns the function that a node calls, in either spelling, or "".
func functionCall(node *yaml.Node) (name string, argument *yaml.Node) {
	if name := taggedFunction(node); name != "" {
		untagged := *node
		untagged.Tag = ""
		return name, &untagged
	}
	if node.Kind != yaml.MappingNode || len(node.Content) != 2 {
		return "", nil
	}
	if name = node.Content[0].Value; name == "Ref" || strings.HasPrefix(name, "Fn::") || isMacro(name) {
		return name, node.Content[1]
	}
	return "", nil
}

// isPlainMapping is true for a mapping that calls no function.
func isPlainMapping(node *yaml.Node) bool {
	name, _ := functionCall(node)
	return node.Kind == yaml.MappingNode && name == ""
}

// isMacro is true for a key that a macro or preprocessor replaces with other entries.
func isMacro(key string) bool {
	return key == "Fn::Transform" || strings.HasPrefix(key, "Rain::")
}

func isLoop(key string) bool {
	return strings.HasPrefix(key, "Fn::ForEach::")
}

func isModule(resourceType string) bool {
	return strings.HasSuffix(resourceType, "::MODULE")
}
