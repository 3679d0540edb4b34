package hot

import (
	"encoding/json"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/guard/guard/inputs/internal/tree"
)

// Numbers as YAML 1.1 spells them, once underscores are dropped.
var (
	integer     = regexp.MustCompile(`^[-+]?(0b[01]+|0x[0-9a-fA-F]+|0[0-7]*|[1-9][0-9]*)$`)
	sexagesimal = regexp.MustCompile(`^[1-9][0-9]{0,8}(:[0-5]?[0-9]){1,5}$`)
	fraction    = regexp.MustCompile(`^([-+]?[0-9]+\.[0-9]*|\.[0-9]+)([eE][-+][0-9]+)?$`)
)

// Parse reads a template or environment file as Heat does: the last of repeated keys wins,
// and only YAML's own tags are allowed.
func Parse(name string, data []byte) (*yaml.Node, error) {
	root, err := tree.Parse(name, data, tree.Options{LastKeyWins: true})
	if err != nil {
		return nil, err
	}
	if tagged := firstCustomTag(root); tagged != nil {
		return nil, Errorf(name, tagged, "Heat has no YAML tags; write a function as a mapping, "+
			"such as {get_param: name}, and quote a value that starts with !")
	}
	return root, nil
}

func firstCustomTag(node *yaml.Node) *yaml.Node {
	if node.Style&yaml.TaggedStyle != 0 && !strings.HasPrefix(node.Tag, "!!") {
		return node
	}
	for _, child := range node.Content {
		if tagged := firstCustomTag(child); tagged != nil {
			return tagged
		}
	}
	return nil
}

// Errorf returns an error that starts with the node's file and line.
func Errorf(file string, node *yaml.Node, format string, args ...any) error {
	return fmt.Errorf("%s:%d: %w", file, node.Line, fmt.Errorf(format, args...))
}

// Literal returns a node as data, calling no function. A missing node is nil.
func Literal(node *yaml.Node) any {
	switch {
	case node == nil:
		return nil
	case node.Kind == yaml.SequenceNode:
		items := make([]any, len(node.Content))
		for i, item := range node.Content {
			items[i] = Literal(item)
		}
		return items
	case node.Kind == yaml.MappingNode:
		entries := make(map[string]any, len(node.Content)/2)
		for key, value := range tree.Pairs(node) {
			entries[key.Value] = Literal(value)
		}
		return entries
	case node.Style == 0, node.Style&yaml.TaggedStyle != 0 && node.Tag != "!!str":
		return plainScalar(node.Value)
	}
	return node.Value
}

// IsNull reports whether a node is missing or null.
func IsNull(node *yaml.Node) bool {
	return node == nil || node.Kind == yaml.ScalarNode && Literal(node) == nil
}

// plainScalar follows YAML 1.1, except that dates stay text.
func plainScalar(text string) any {
	switch text {
	case "", "~", "null", "Null", "NULL":
		return nil
	case "true", "True", "TRUE", "yes", "Yes", "YES", "on", "On", "ON":
		return true
	case "false", "False", "FALSE", "no", "No", "NO", "off", "Off", "OFF":
		return false
	}
	if strings.IndexByte("0123456789+-.", text[0]) >= 0 {
		if number, ok := plainNumber(strings.ReplaceAll(text, "_", "")); ok {
			return number
		}
	}
	return text
}

func plainNumber(text string) (json.Number, bool) {
	switch {
	case integer.MatchString(text):
		whole, err := strconv.ParseInt(text, 0, 64)
		if err != nil {
			return json.Number(text), json.Valid([]byte(text))
		}
		return Whole(whole), true
	case sexagesimal.MatchString(text):
		var whole int64
		for digits := range strings.SplitSeq(text, ":") {
			part, _ := strconv.ParseInt(digits, 10, 64)
			whole = whole*60 + part
		}
		return Whole(whole), true
	case fraction.MatchString(text):
		return parseFraction(text)
	}
	return "", false
}

// Whole returns an integer as a document value.
func Whole(n int64) json.Number { return json.Number(strconv.FormatInt(n, 10)) }

// parseFraction keeps the ".0" that Python prints, which shows when the number becomes text.
func parseFraction(text string) (json.Number, bool) {
	number, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsNaN(number) || math.IsInf(number, 0) {
		return "", false
	}
	spelled := strconv.FormatFloat(number, 'f', -1, 64)
	if !strings.Contains(spelled, ".") {
		spelled += ".0"
	}
	return json.Number(spelled), true
}
