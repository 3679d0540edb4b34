package engine

import (
	"slices"
	"strconv"
	"strings"

	"github.com/guard/guard/engine/internal/regoinput"
	"github.com/guard/guard/inputs/document"
)

// subject is what an evidence entry leads to.
type subject struct {
	// resource is where a finding about it sits; it is empty for the whole input.
	resource string
	// holder is the key of its secrets.
	holder string
	// keys are as the rule gave them, and path leads to value from the thing declared.
	keys, path document.Path
	value      any
	source     document.Locator
	// name tells a parameter or an output from the others on the same resource.
	name string
	// label is the friendlier name of a resource that is only being changed.
	label string
	fact  *document.Fact
}

// subjects finds what the addresses in evidence stand for.
type subjects struct {
	doc     *document.Document
	changes map[string]*document.Change
}

func newSubjects(doc *document.Document) *subjects {
	changes := make(map[string]*document.Change, len(doc.Changes))
	for _, change := range doc.Changes {
		changes[change.Address] = change
	}
	return &subjects{doc: doc, changes: changes}
}

func (s *subjects) find(address string, keys document.Path) (subject, bool) {
	resource, change := s.doc.Resources[address], s.changes[address]
	if resource == nil {
		resource = s.doc.DataSources[address]
	}
	switch {
	case resource != nil:
		return inResource(resource, change, keys), true
	case change != nil:
		return inChange(change, keys), true
	}
	if key, isParameter := strings.CutPrefix(address, regoinput.ParameterPrefix); isParameter && s.doc.Parameters[key] != nil {
		p := s.doc.Parameters[key]
		fields := map[string]any{"value": p.Value, "default": p.Default, "type": p.Type, "sensitive": p.Sensitive}
		return subject{resource: p.Resource, holder: key, name: p.Name, keys: keys, path: keys, value: leaf(keys, fields), source: p.Source}, true
	}
	if key, isOutput := strings.CutPrefix(address, regoinput.OutputPrefix); isOutput && s.doc.Outputs[key] != nil {
		o := s.doc.Outputs[key]
		fields := map[string]any{"value": o.Value}
		return subject{resource: o.Resource, holder: key, name: o.Name, keys: keys, path: keys, value: leaf(keys, fields), source: o.Source}, true
	}
	number, isFact := strings.CutPrefix(address, regoinput.FactPrefix)
	if i, err := strconv.Atoi(number); isFact && err == nil && i >= 0 && i < len(s.doc.Facts) {
		fact := s.doc.Facts[i]
		fields := map[string]any{"details": fact.Details}
		return subject{resource: fact.Resource, holder: fact.Resource, keys: keys, value: leaf(keys, fields), fact: fact}, true
	}
	return subject{}, false
}

// leaf is nil without keys: citing a whole declaration judges no value.
func leaf(keys document.Path, fields any) any {
	if len(keys) == 0 {
		return nil
	}
	return keys.In(fields)
}

func inResource(resource *document.Resource, change *document.Change, keys document.Path) subject {
	found := subject{resource: resource.Address, holder: resource.Address, keys: keys, source: resource.Source}
	if len(keys) == 0 {
		return found
	}
	properties, _ := resource.Properties.(map[string]any)
	first, _ := keys[0].(string)
	_, isProperty := properties[first]
	var field any
	switch {
	case first == "tags" && resource.Tags != nil:
		field = resource.Tags
	case isProperty:
	case first == "attributes":
		field = resource.Attributes
	case first == "native":
		field = map[string]any{"type": resource.Native.Type, "values": resource.Native.Values}
	case first == "depends_on":
		field = anyList(resource.DependsOn)
	case first == "type":
		field = resource.Native.Type
	case first == "before" && change != nil:
		return inChange(change, keys)
	}
	if field != nil {
		found.path, found.value = keys, keys[1:].In(field)
	} else {
		found.path, found.value = slices.Concat(document.Path{"properties"}, keys), keys.In(resource.Properties)
	}
	return found
}

// inChange takes keys into the deployed properties, with or without "before" in front.
func inChange(change *document.Change, keys document.Path) subject {
	found := subject{resource: change.Address, label: change.Label, holder: change.Address, keys: keys, source: change.Source}
	if len(keys) > 0 && keys[0] == "before" {
		keys = keys[1:]
	}
	if len(keys) > 0 {
		found.path, found.value = slices.Concat(document.Path{"before"}, keys), keys.In(change.Before)
	}
	return found
}

func anyList(texts []string) []any {
	items := make([]any, len(texts))
	for i, text := range texts {
		items[i] = text
	}
	return items
}

// origin returns where the subject was written and what the user calls it.
func (s *subject) origin() document.Origin {
	if s.fact != nil {
		return s.fact.Origin
	}
	// A deployed value is not in the source, so only its name is asked for.
	if len(s.path) > 0 && s.path[0] == "before" {
		name := s.path[1:].String()
		if s.source != nil {
			if native := s.source.Locate(slices.Concat(document.Path{"properties"}, s.path[1:])).Name; native != "" {
				name = native
			}
		}
		return document.Origin{Name: "deployed " + name}
	}
	var origin document.Origin
	if s.source != nil {
		origin = s.source.Locate(s.path)
	}
	switch {
	case len(s.keys) == 0:
		origin.Name = ""
	case origin.Name == "":
		origin.Name = s.keys.String()
	}
	return origin
}
