// Package tree parses JSON and YAML into one kind of node, with lines and columns.
//
// A parsed tree holds only mappings, sequences and scalars. Keys are scalars and unique.
// Nodes that an alias repeats are shared, so a tree must not be changed.
package tree

import (
	"bytes"
	"fmt"
	"iter"
	"regexp"

	"go.yaml.in/yaml/v3"
)

// The limits on one file.
const (
	maxDepth = 200
	// maxMarks bounds the nodes, and so the memory, before parsing starts: each needs a mark of its own.
	maxMarks = 2_000_000
	// maxAliasNodes and maxAliasBytes bound what aliases may add to the text as written.
	maxAliasNodes = 1_000_000
	maxAliasBytes = 64 << 20
)

// Options are the points on which formats differ.
type Options struct {
	// LastKeyWins accepts a key that is repeated in a mapping, which is otherwise an error.
	LastKeyWins bool
}

// startsAsJSON tells JSON from YAML's flow style, whose keys are rarely quoted.
var startsAsJSON = regexp.MustCompile(`^[\s\[]*(\{\s*)?"`)

// Parse returns the root of a JSON or YAML file, with aliases and merge keys resolved.
// An empty file gives a null scalar. Errors start with "name:line:" and quote no value.
func Parse(name string, data []byte, opts Options) (*yaml.Node, error) {
	file := source{name: name, data: data, opts: opts}
	marks := 0
	for _, mark := range []byte("\n,:-?[{") {
		marks += bytes.Count(data, []byte{mark})
	}
	if marks > maxMarks {
		return nil, file.errorf(1, "the file is beyond the limit of %d lines and separators; split it", maxMarks)
	}
	if text := bytes.TrimSpace(data); len(text) > 0 && (text[0] == '{' || text[0] == '[') {
		root, err := file.parseJSON()
		// YAML would accept some broken JSON, and read it as its author did not mean.
		if err == nil || startsAsJSON.Match(text) {
			return root, err
		}
	}
	return file.parseYAML()
}

// Get returns the value of a mapping's key. It is nil when the key is missing,
// or node is nil or no mapping.
func Get(node *yaml.Node, key string) *yaml.Node {
	_, value := Entry(node, key)
	return value
}

// Entry is Get that also returns the key's node.
func Entry(node *yaml.Node, key string) (keyNode, value *yaml.Node) {
	for keyNode, value := range Pairs(node) {
		if keyNode.Value == key {
			return keyNode, value
		}
	}
	return nil, nil
}

// Pairs yields a mapping's keys and values in order, and nothing when node is nil or no mapping.
func Pairs(node *yaml.Node) iter.Seq2[*yaml.Node, *yaml.Node] {
	return func(yield func(key, value *yaml.Node) bool) {
		if node == nil || node.Kind != yaml.MappingNode {
			return
		}
		for i := 0; i+1 < len(node.Content); i += 2 {
			if !yield(node.Content[i], node.Content[i+1]) {
				return
			}
		}
	}
}

// source is a file being parsed.
type source struct {
	name string
	data []byte
	opts Options
}

func (s source) errorf(line int, format string, args ...any) error {
	return fmt.Errorf("%s:%d: %s", s.name, line, fmt.Sprintf(format, args...))
}

func (s source) tooDeep(line int) error {
	return s.errorf(line, "values are nested beyond the limit of %d levels", maxDepth)
}

// dropRepeats leaves each key of a mapping once, or refuses the mapping.
func (s source) dropRepeats(mapping *yaml.Node) error {
	if len(mapping.Content) <= 2 {
		return nil
	}
	places := make(map[string]int, len(mapping.Content)/2)
	kept := mapping.Content[:0]
	for key, value := range Pairs(mapping) {
		place, repeated := places[key.Value]
		switch {
		case !repeated:
			places[key.Value] = len(kept)
			kept = append(kept, key, value)
		case s.opts.LastKeyWins:
			kept[place], kept[place+1] = key, value
		default:
			return s.errorf(key.Line, "duplicate key %.80q, already defined on line %d; remove or rename one of them",
				key.Value, kept[place].Line)
		}
	}
	mapping.Content = kept
	return nil
}
