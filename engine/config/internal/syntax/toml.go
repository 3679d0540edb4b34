package syntax

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
)

type tomlIndexer struct {
	lines   lines
	counter lineCounter
	// lengths counts the tables so far in each [[array]].
	lengths map[string]int
	// The codec refuses a repeated key too, but cannot say where it is.
	defined  map[string]bool
	repeated *failure
}

// indexTOML leaves syntax errors to the codec.
func indexTOML(text []byte) (lines, *failure) {
	x := &tomlIndexer{lines: lines{}, counter: lineCounter{text: text}, lengths: map[string]int{}, defined: map[string]bool{}}
	var parser unstable.Parser
	parser.Reset(text)
	table := ""
	for x.repeated == nil && parser.NextExpression() {
		if expression := parser.Expression(); expression.Kind == unstable.KeyValue {
			x.value(expression.Value(), x.define(expression, table))
		} else {
			table = x.define(expression, "")
		}
	}
	return x.lines, x.repeated
}

// define records the dotted key of a value or a table, and returns its path.
func (x *tomlIndexer) define(node *unstable.Node, path string) string {
	var name string
	var line int
	for keys := node.Key(); keys.Next(); {
		name, line = string(keys.Node().Data), x.counter.at(int(keys.Node().Raw.Offset))
		if path = below(path, name); x.lines[path] == 0 {
			x.lines[path] = line
		}
		if keys.IsLast() && node.Kind == unstable.ArrayTable {
			x.lengths[path]++
		}
		if length := x.lengths[path]; length > 0 {
			path = below(path, strconv.Itoa(length-1))
		}
	}
	if x.defined[path] && x.repeated == nil {
		x.repeated = &failure{line, fmt.Sprintf("key %q is already defined at line %d", name, x.lines[path])}
	}
	x.defined[path], x.lines[path] = true, line
	return path
}

func (x *tomlIndexer) value(node *unstable.Node, path string) {
	for i, children := 0, node.Children(); children.Next(); i++ {
		child := children.Node()
		if node.Kind == unstable.InlineTable {
			x.value(child.Value(), x.define(child, path))
			continue
		}
		item := below(path, strconv.Itoa(i))
		if child.Raw.Length > 0 {
			x.lines[item] = x.counter.at(int(child.Raw.Offset))
		}
		x.value(child, item)
	}
}

func explainTOML(err error) *failure {
	failed := &failure{cause: strings.TrimPrefix(err.Error(), "toml: ")}
	if positioned, isPositioned := errors.AsType[*toml.DecodeError](err); isPositioned {
		failed.line, _ = positioned.Position()
	}
	if strings.Contains(failed.cause, "expected character") {
		failed.cause += `; a rule's name needs quotes, as in [rules."tags/required"]`
	}
	return failed
}
