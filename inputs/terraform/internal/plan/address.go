package plan

import (
	"slices"
	"strconv"
	"strings"

	tfjson "github.com/hashicorp/terraform-json"

	"github.com/guard/guard/inputs/document"
)

// ParseReference splits a reference such as `aws_subnet.a["x"].id` into its steps.
// It returns nil for text of any other form.
func ParseReference(text string) document.Path {
	steps := make(document.Path, 0, 4)
	for text != "" {
		step, length := nextStep(text)
		if length == 0 {
			return nil
		}
		steps = append(steps, step)
		text = strings.TrimPrefix(text[length:], ".")
	}
	if len(steps) < 2 {
		return nil
	}
	return steps
}

// nextStep reads a name or a bracketed key. Its length is 0 when there is neither.
func nextStep(text string) (step any, length int) {
	if text[0] != '[' {
		end := strings.IndexAny(text, ".[")
		if end < 0 {
			end = len(text)
		}
		return text[:end], end
	}
	if quoted, err := strconv.QuotedPrefix(text[1:]); err == nil && strings.HasPrefix(text[1+len(quoted):], "]") {
		key, _ := strconv.Unquote(quoted)
		return strings.ReplaceAll(strings.ReplaceAll(key, "$${", "${"), "%%{", "%{"), len(quoted) + 2
	}
	digits, _, closed := strings.Cut(text[1:], "]")
	if index, err := strconv.Atoi(digits); err == nil && closed {
		return index, len(digits) + 2
	}
	return nil, 0
}

// References returns what an expression, or the blocks in its place, mention.
// A plan follows each reference with its own prefixes, which are left out here.
func References(expression *tfjson.Expression) []document.Path {
	if expression == nil {
		return nil
	}
	var references []document.Path
	previous := ""
	for _, text := range expression.References {
		rest, isPrefix := strings.CutPrefix(previous, text)
		if !isPrefix || rest == "" || (rest[0] != '.' && rest[0] != '[') {
			references = append(references, ParseReference(text))
		}
		previous = text
	}
	for _, block := range expression.NestedBlocks {
		for _, name := range SortedKeys(block) {
			references = append(references, References(block[name])...)
		}
	}
	return references
}

// Constant returns the value of an expression that is a literal.
func Constant(expression *tfjson.Expression) (any, bool) {
	if expression == nil || expression.ConstantValue == tfjson.UnknownConstantValue {
		return nil, false
	}
	return expression.ConstantValue, true
}

// SplitResource splits a reference into the name of a resource or data block and the steps after it.
func SplitResource(reference document.Path) (name string, rest document.Path) {
	length := 2
	if reference[0] == "data" {
		length = min(3, len(reference))
	}
	return reference[:length].String(), reference[length:]
}

// SortedKeys returns the keys of a map in order.
func SortedKeys[V any](entries map[string]V) []string {
	keys := make([]string, 0, len(entries))
	for key := range entries {
		keys = append(keys, key)
	}
	slices.Sort(keys)
	return keys
}
