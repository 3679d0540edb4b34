// Package hot knows the syntax of Heat's template language: scalars, sections, versions
// and parameter types. It evaluates nothing.
package hot

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/guard/guard/inputs/document"
	"github.com/guard/guard/inputs/internal/tree"
)

// VersionKey is the key that makes a file a template.
const VersionKey = "heat_template_version"

var sections = []string{VersionKey, "description", "parameter_groups", "parameters", "resources", "outputs", "conditions"}

// Entry is one key of a mapping, with its value. The zero Entry is one that is not written.
type Entry struct {
	File       string
	Key, Value *yaml.Node
}

// Get returns the entry under a key of the value.
func (e Entry) Get(name string) Entry {
	key, value := tree.Entry(e.Value, name)
	return Entry{e.File, key, value}
}

// Entries returns the entries of the value, in order.
func (e Entry) Entries() []Entry {
	var entries []Entry
	for key, value := range tree.Pairs(e.Value) {
		entries = append(entries, Entry{e.File, key, value})
	}
	return entries
}

// Name is the entry's key.
func (e Entry) Name() string { return e.Key.Value }

// Origin is where the entry is written.
func (e Entry) Origin() document.Origin {
	origin := tree.LocateEntry(e.File, e.Key, e.Value, nil)
	if e.Key != nil {
		origin.Name = e.Key.Value
	}
	return origin
}

// RequireMapping refuses a value that is neither a mapping nor null.
func (e Entry) RequireMapping() error {
	if IsNull(e.Value) || e.Value.Kind == yaml.MappingNode {
		return nil
	}
	return Errorf(e.File, e.Key, "%.80q must be a mapping; check its indentation", e.Name())
}

// Template is one parsed file.
type Template struct {
	// Entry is the whole file.
	Entry
	Version Version
	// KnownVersion is false when Version stands in for one that Heat would refuse.
	KnownVersion bool

	Parameters, Conditions, Resources, Outputs []Entry
	// Notices are about the parts that were not read.
	Notices []string
}

// NewTemplate checks that a parsed file has the outline of a template.
func NewTemplate(file string, root *yaml.Node) (*Template, error) {
	if root.Kind != yaml.MappingNode {
		return nil, Errorf(file, root, "a Heat template must be a mapping that starts with %s", VersionKey)
	}
	t := &Template{Entry: Entry{file, root, root}}
	written, _ := Literal(tree.Get(root, VersionKey)).(string)
	t.Version, t.KnownVersion = parseVersion(written)
	for _, section := range t.Entries() {
		if err := t.add(section); err != nil {
			return nil, err
		}
	}
	for _, entry := range slices.Concat(t.Parameters, t.Resources, t.Outputs) {
		if err := entry.RequireMapping(); err != nil {
			return nil, err
		}
	}
	for _, resource := range t.Resources {
		if err := checkResource(resource); err != nil {
			return nil, err
		}
	}
	return t, nil
}

func (t *Template) add(section Entry) error {
	switch section.Name() {
	case "parameters":
		t.Parameters = section.Entries()
	case "conditions":
		t.Conditions = section.Entries()
	case "resources":
		t.Resources = section.Entries()
	case "outputs":
		t.Outputs = section.Entries()
	default:
		return t.addUnread(section)
	}
	return section.RequireMapping()
}

// addUnread refuses an unknown section that may be the resources, misspelt.
func (t *Template) addUnread(section Entry) error {
	if slices.Contains(sections, section.Name()) {
		return nil
	}
	err := Errorf(t.File, section.Key, "Heat has no section %.80q; the sections are %s",
		section.Name(), strings.Join(sections, ", "))
	if t.Get("resources").Key == nil {
		return err
	}
	t.Notices = append(t.Notices, fmt.Sprint(err))
	return nil
}

func checkResource(resource Entry) error {
	if name, _ := Literal(resource.Get("type").Value).(string); name == "" {
		return Errorf(resource.File, resource.Key, "resource %.80q needs a type, such as OS::Nova::Server", resource.Name())
	}
	if strings.Contains(resource.Name(), "/") {
		return Errorf(resource.File, resource.Key, "Heat allows no / in the resource name %.80q; rename it", resource.Name())
	}
	return resource.Get("properties").RequireMapping()
}

// IsURL reports whether a reference is one that is fetched over the network.
func IsURL(reference string) bool {
	scheme, _, found := strings.Cut(reference, "://")
	return found && (strings.EqualFold(scheme, "http") || strings.EqualFold(scheme, "https"))
}

// IsTemplatePath reports whether Heat takes a type's name for a template.
func IsTemplatePath(name string) bool {
	return strings.HasSuffix(name, ".yaml") || strings.HasSuffix(name, ".template")
}

// IsPath reports whether a type's name is meant as a file.
func IsPath(name string) bool {
	return IsTemplatePath(name) || IsURL(name) || strings.Contains(name, ".") && !strings.Contains(name, "::")
}

// Beside resolves a reference against the file or URL that holds it.
func Beside(holder, reference string) string {
	reference = strings.TrimPrefix(reference, "file://")
	switch {
	case IsURL(reference):
		return reference
	case IsURL(holder):
		return holder[:strings.LastIndex(holder, "/")+1] + reference
	case path.IsAbs(reference):
		return path.Clean(reference)
	}
	return path.Join(path.Dir(holder), reference)
}
