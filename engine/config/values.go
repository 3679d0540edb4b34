package config

import (
	"maps"
	"slices"
	"strings"

	"github.com/guard/guard/bundles/spelling"
	"github.com/guard/guard/engine/config/internal/syntax"
)

// fields holds the reader of each key that a mapping may have.
type fields map[string]func(*syntax.Node)

func (d *decoder) at(node *syntax.Node) place {
	return place{source: d.file.name, line: node.Line, layer: d.layer}
}

func (d *decoder) mistake(node *syntax.Node, format string, args ...any) {
	d.config.mistakes.add(d.at(node), format, args...)
}

func (d *decoder) is(node *syntax.Node, kind syntax.Kind) bool {
	if node.Kind != kind {
		d.mistake(node, "%s must be %s, but is %s", node.Key, kind, node.Kind)
	}
	return node.Kind == kind
}

// children takes a key with nothing under it for an empty list or mapping.
func (d *decoder) children(node *syntax.Node, kind syntax.Kind) []*syntax.Node {
	if node.Kind == syntax.Null || !d.is(node, kind) {
		return nil
	}
	return node.Children
}

func (d *decoder) mapping(node *syntax.Node, known fields) {
	for _, entry := range d.children(node, syntax.Mapping) {
		if read := known[entry.Key]; read != nil {
			read(entry)
		} else {
			d.mistake(entry, "no key %q here; %s", entry.Key, spelling.Hint(entry.Key, slices.Sorted(maps.Keys(known))))
		}
	}
}

func (d *decoder) boolean(node *syntax.Node) located[bool] {
	if !d.is(node, syntax.Bool) {
		return located[bool]{}
	}
	return located[bool]{node.Value == true, d.at(node)}
}

func (d *decoder) text(node *syntax.Node) located[string] {
	written, isText := node.Value.(string)
	if written = strings.TrimSpace(written); written != "" {
		return located[string]{written, d.at(node)}
	}
	if isText || d.is(node, syntax.Text) {
		d.mistake(node, "%s must not be blank", node.Key)
	}
	return located[string]{}
}

// texts takes one text for a list of one.
func (d *decoder) texts(node *syntax.Node) []located[string] {
	items := []*syntax.Node{node}
	if node.Kind != syntax.Text {
		items = d.children(node, syntax.List)
	}
	var texts []located[string]
	for _, item := range items {
		if item.Kind != syntax.Text {
			d.mistake(item, "each item of %s must be text, but this is %s", item.Key, item.Kind)
		} else if text := d.text(item); text.isSet() {
			texts = append(texts, text)
		}
	}
	return texts
}

func (d *decoder) choice(node *syntax.Node, allowed []string) located[string] {
	written, isText := node.Value.(string)
	switch {
	case slices.Contains(allowed, written):
		return located[string]{written, d.at(node)}
	case isText:
		d.mistake(node, "%s cannot be %.40q; %s", node.Key, written, spelling.Hint(written, allowed))
	default:
		d.mistake(node, "%s must be one of %s", node.Key, strings.Join(allowed, ", "))
	}
	return located[string]{}
}
