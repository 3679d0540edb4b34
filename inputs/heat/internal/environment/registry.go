package environment

import (
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/guard/guard/inputs/heat/internal/hot"
)

// maxLookups ends mappings that lead in a circle.
const maxLookups = 100

// Mapping is one entry of resource_registry.
type Mapping struct {
	hot.Entry
	// Target is the value as written, and Path the file or URL that it names, if any.
	Target, Path string
}

// table is one level of resource_registry.
type table struct {
	types    map[string]*Mapping
	children map[string]*table
}

func newTable() *table {
	return &table{types: map[string]*Mapping{}, children: map[string]*table{}}
}

func (t *table) child(name string) *table {
	if t.children[name] == nil {
		t.children[name] = newTable()
	}
	return t.children[name]
}

// Registry is resource_registry as one stack sees it.
type Registry struct {
	types     map[string]*Mapping
	wildcards []*Mapping
	// byResource holds the tables whose children are this stack's resources; the first wins.
	byResource []*table
	// spent are the entries whose templates this stack is inside.
	spent []*Mapping
}

func newRegistry(root *table) Registry {
	registry := Registry{types: root.types, byResource: []*table{root.child("resources")}}
	for _, name := range slices.Sorted(maps.Keys(root.types)) {
		if mapping := root.types[name]; strings.HasSuffix(name, "*") && mapping.Path == "" {
			registry.wildcards = append(registry.wildcards, mapping)
		}
	}
	return registry
}

// Inside returns the registry of the stack or group that a resource of the given type makes.
func (r Registry) Inside(resource string, implemented Type) Registry {
	var exact, matching []*table
	for _, level := range r.byResource {
		for _, pattern := range slices.Sorted(maps.Keys(level.children)) {
			if pattern == resource {
				exact = append(exact, level.children[pattern])
			} else if matches, _ := path.Match(pattern, resource); matches {
				matching = append(matching, level.children[pattern])
			}
		}
	}
	r.byResource = slices.Concat(exact, matching)
	if implemented.Mapping != nil {
		r.spent = append(slices.Clip(r.spent), implemented.Mapping)
	}
	return r
}

// Kind says what implements a type.
type Kind int

// The kinds.
const (
	Unresolved Kind = iota
	Builtin
	Template
	// Remote is a template at a URL, or one of Heat's own.
	Remote
)

// Type is what a type's name resolves to.
type Type struct {
	Kind Kind
	// Name is the built-in type, the template's path, or the name at which the search ended.
	Name string
	// Mapping is the entry that named the file, if one did.
	Mapping *Mapping
	// Ignored is the first file that Heat passes over because of its extension, and
	// IgnoredIn the entry that named it, if one did.
	Ignored   string
	IgnoredIn *Mapping
}

// Resolve looks up the type of a resource that is written in file.
func (r Registry) Resolve(file, resource, name string) Type {
	s := search{Registry: r, resource: resource}
	var found bool
	if hot.IsPath(name) && r.types[name] == nil {
		found = s.useFile(name, hot.Beside(file, name), nil)
	} else {
		found = s.lookUp(name)
	}
	if !found && s.result.Name == "" {
		s.result.Name = name
	}
	return s.result
}

// search tries each match in Heat's order, and goes on to the next when one leads nowhere.
type search struct {
	Registry
	resource string
	lookups  int
	result   Type
}

func (s *search) lookUp(name string) bool {
	if s.lookups++; s.lookups > maxLookups {
		return false
	}
	for _, mapping := range s.matches(name) {
		if s.follow(mapping, name) {
			return true
		}
	}
	if alias, isAlias := defaultAlias(name); isAlias && s.lookUp(alias) {
		return true
	}
	switch {
	case builtinTypes()[name]:
		s.result.Kind, s.result.Name = Builtin, name
	case isServerTemplate(name):
		s.result.Kind, s.result.Name = Remote, name
	case s.result.Name == "" && s.lookups <= maxLookups:
		s.result.Name = name
	}
	return s.result.Kind != Unresolved
}

func (s *search) matches(name string) []*Mapping {
	var own, general []*Mapping
	for _, level := range s.byResource {
		if table := level.children[s.resource]; table != nil && table.types[name] != nil {
			own = append(own, table.types[name])
		}
	}
	for _, wildcard := range s.wildcards {
		if strings.HasPrefix(name, strings.TrimSuffix(wildcard.Name(), "*")) {
			general = append(general, wildcard)
		}
	}
	if exact := s.types[name]; exact != nil {
		general = append(general, exact)
	}
	slices.SortFunc(general, func(a, b *Mapping) int { return strings.Compare(a.Name(), b.Name()) })
	return slices.DeleteFunc(append(own, general...), func(m *Mapping) bool {
		return m.Target == name && m.Path == "" || slices.Contains(s.spent, m)
	})
}

func (s *search) follow(mapping *Mapping, name string) bool {
	if mapping.Path != "" {
		return s.useFile(mapping.Target, mapping.Path, mapping)
	}
	from, fromMany := strings.CutSuffix(mapping.Name(), "*")
	if to, toMany := strings.CutSuffix(mapping.Target, "*"); fromMany && toMany {
		return s.lookUp(to + name[len(from):])
	}
	return s.lookUp(mapping.Target)
}

func (s *search) useFile(written, file string, mapping *Mapping) bool {
	switch {
	case hot.IsURL(file):
		s.result.Kind = Remote
	case hot.IsTemplatePath(file):
		s.result.Kind = Template
	default:
		if s.result.Ignored == "" {
			s.result.Ignored, s.result.IgnoredIn = written, mapping
		}
		return false
	}
	s.result.Name, s.result.Mapping = file, mapping
	return true
}
