package stack

import (
	"slices"

	"go.yaml.in/yaml/v3"

	"github.com/guard/guard/inputs/document"
	"github.com/guard/guard/inputs/heat/internal/hot"
	"github.com/guard/guard/inputs/internal/tree"
)

// place is an entry of an evaluated template, from which paths into values can be followed.
type place struct {
	hot.Entry
	version  hot.Version
	branches map[*yaml.Node]*yaml.Node
	// around is true when the entry only surrounds what was looked for, as a function does.
	around bool
}

func (s *stack) place(entry hot.Entry) place {
	return place{Entry: entry, version: s.template.Version, branches: s.branches}
}

// nearest follows a path for as long as it is written.
func (p place) nearest(path ...any) place {
	for _, step := range path {
		if p.around {
			break
		}
		if key, value := p.child(step); value != nil {
			p.Key, p.Value = key, value
		} else {
			p.around = true
		}
	}
	return p
}

func (p place) child(step any) (key, value *yaml.Node) {
	node := p.Value
	for p.branches[node] != nil {
		node = p.branches[node]
	}
	index, isIndex := step.(int)
	if call, isCall := p.version.Call(node); isCall {
		if isIndex && call.Name == "repeat" {
			return tree.Entry(call.Args, "template")
		}
		return nil, nil
	}
	if name, isName := step.(string); isName {
		return tree.Entry(node, name)
	}
	if items := p.items(node); index >= 0 && index < len(items) {
		return items[index], items[index]
	}
	return nil, nil
}

// items are those of a list that no `if` left out.
func (p place) items(list *yaml.Node) []*yaml.Node {
	if list.Kind != yaml.SequenceNode {
		return nil
	}
	if len(p.branches) == 0 {
		return list.Content
	}
	return slices.DeleteFunc(slices.Clone(list.Content), func(item *yaml.Node) bool {
		branch, isDecided := p.branches[item]
		return isDecided && branch == nil
	})
}

// supplied lists the paths of a resource's properties at which a function stands.
func (p place) supplied() map[string][]string {
	if _, isCall := p.version.Call(p.Value); isCall || p.around {
		return map[string][]string{"": {}}
	}
	paths := map[string][]string{}
	if properties := p.Get("properties").Value; properties != nil {
		p.addSupplied(paths, properties, nil)
	}
	return paths
}

func (p place) addSupplied(paths map[string][]string, node *yaml.Node, path document.Path) {
	if _, isCall := p.version.Call(node); isCall {
		if branch, isDecided := p.branches[node]; !isDecided || branch != nil {
			paths[path.String()] = []string{}
		}
		return
	}
	for key, value := range tree.Pairs(node) {
		p.addSupplied(paths, value, append(path, key.Value))
	}
	for i, item := range p.items(node) {
		p.addSupplied(paths, item, append(path, i))
	}
}

// Locate implements document.Locator.
func (p place) Locate(path document.Path) document.Origin {
	origin := p.nearest(path...).Origin()
	origin.Name = tree.Name(path)
	return origin
}

type resourceLocator struct{ declaration place }

// Locate implements document.Locator.
func (l resourceLocator) Locate(path document.Path) document.Origin {
	switch {
	case len(path) > 1 && path[0] == "properties":
		return l.declaration.nearest("properties").Locate(path[1:])
	case len(path) > 2 && path[0] == "native":
		return l.declaration.nearest("properties").Locate(path[2:])
	case len(path) > 0 && (path[0] == "attributes" || path[0] == "native"):
		return l.declaration.Locate(path[1:])
	case len(path) > 0 && path[0] == "depends_on":
		// The document's list also holds references, so its indexes are not the author's.
		return l.declaration.Locate(path[:1])
	}
	return l.declaration.Locate(path)
}

type parameterLocator struct {
	declaration place
	// value is where the value that won is written.
	value hot.Entry
}

// Locate implements document.Locator.
func (l parameterLocator) Locate(path document.Path) document.Origin {
	switch path.String() {
	case "value":
		return l.value.Origin()
	case "sensitive":
		return l.declaration.Locate(document.Path{"hidden"})
	}
	return l.declaration.Locate(path)
}
