// Package syntax reads YAML, JSON and TOML into one kind of node, which knows its line.
//
// Viper's codecs give the values. They are called directly, since a Viper instance would
// lower-case the keys and split them at dots. They give no lines, so each format has an index.
package syntax

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/viper"
)

// Kind is the type of a value, worded for messages.
type Kind string

// The kinds. A date is Text.
const (
	Null    Kind = "empty"
	Bool    Kind = "true or false"
	Number  Kind = "a number"
	Text    Kind = "text"
	List    Kind = "a list"
	Mapping Kind = "a mapping"
)

// Node is a value in a file.
type Node struct {
	Kind Kind
	// Key is the node's name in its mapping. An item of a list has the list's.
	Key  string
	Line int
	// Value is all of it as nil, bool, json.Number, string, []any or map[string]any.
	Value any
	// Children are the items of a list, or the entries of a mapping in the order of their lines.
	Children []*Node
}

// lines holds the line of each value by its path. One that is missing takes its parent's.
type lines map[string]int

func below(path, step string) string { return path + "\x00" + step }

// failure is a syntax error. Its line is 0 when the library gives none.
type failure struct {
	line  int
	cause string
}

// format indexes a text's lines, refusing what its codec would let through, and words the codec's errors.
type format struct {
	index   func(text []byte) (lines, *failure)
	explain func(err error) *failure
}

var formats = map[string]format{
	"yaml": {indexYAML, explainYAML},
	"json": {indexJSON, explainJSON},
	"toml": {indexTOML, explainTOML},
}

// Parse returns a file's top-level mapping. The name's extension gives the format, by default YAML.
// Errors start with the name and, where it is known, the line.
func Parse(name string, data []byte) (*Node, error) {
	extension := strings.ToLower(strings.TrimPrefix(filepath.Ext(name), "."))
	if _, isKnown := formats[extension]; !isKnown {
		extension = "yaml"
	}
	codec, err := viper.NewCodecRegistry().Decoder(extension)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	text, values := UTF8(data), map[string]any{}
	index, failed := formats[extension].index(text)
	if failed == nil {
		if err := codec.Decode(text, values); err != nil {
			failed = formats[extension].explain(err)
		}
	}
	if failed != nil {
		if offset := bytes.IndexRune(text, '\u00a0'); offset >= 0 {
			failed.cause += fmt.Sprintf("; line %d has a non-breaking space", (&lineCounter{text: text}).at(offset))
		}
		if failed.line > 0 {
			name += ":" + strconv.Itoa(failed.line)
		}
		return nil, fmt.Errorf("%s: not valid as %s: %s", name, strings.ToUpper(extension), failed.cause)
	}
	return index.node(values, "", "", 1), nil
}

// From returns the node for a value that did not come from a file.
func From(value any) *Node { return lines{}.node(value, "", "", 0) }

func (l lines) node(value any, key, path string, parentLine int) *Node {
	n := &Node{Key: key, Line: cmp.Or(l[path], parentLine)}
	switch value := value.(type) {
	case map[any]any:
		named := make(map[string]any, len(value))
		for name, item := range value {
			named[fmt.Sprint(name)] = item
		}
		return l.node(named, key, path, parentLine)
	case map[string]any:
		entries := make(map[string]any, len(value))
		for name, item := range value {
			child := l.node(item, name, below(path, name), n.Line)
			n.Children, entries[name] = append(n.Children, child), child.Value
		}
		slices.SortFunc(n.Children, func(a, b *Node) int { return cmp.Or(a.Line-b.Line, strings.Compare(a.Key, b.Key)) })
		n.Kind, n.Value = Mapping, entries
	case []any:
		items := make([]any, len(value))
		for i, item := range value {
			child := l.node(item, key, below(path, strconv.Itoa(i)), n.Line)
			n.Children, items[i] = append(n.Children, child), child.Value
		}
		n.Kind, n.Value = List, items
	default:
		n.Kind, n.Value = scalar(value)
	}
	return n
}

func scalar(value any) (Kind, any) {
	switch value := value.(type) {
	case nil:
		return Null, nil
	case bool:
		return Bool, value
	case int, int64, uint64, float64, json.Number:
		// Infinity and NaN do not encode, and are left as text.
		if spelled, err := json.Marshal(value); err == nil {
			return Number, json.Number(spelled)
		}
	case time.Time:
		return Text, strings.TrimSuffix(value.Format(time.RFC3339), "T00:00:00Z")
	}
	return Text, fmt.Sprint(value)
}
