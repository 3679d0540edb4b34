package stack

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/guard/guard/inputs/document"
	"github.com/guard/guard/inputs/heat/internal/functions"
	"github.com/guard/guard/inputs/heat/internal/hot"
)

// attributeReader follows one get_attr through nested stacks and groups.
type attributeReader struct {
	evaluator
	written hot.Entry
}

func (a attributeReader) read(r *resource, path []any) any {
	if r.Type == "OS::Heat::None" {
		return nil
	}
	if !r.finished {
		return r.attribute(path)
	}
	if len(path) == 0 && r.nested != nil {
		return maps.Clone(r.nested.outputs)
	}
	first, rest := nameAndPath(path)
	name, isKnown := first.(string)
	_, isGroup := groupKinds[r.Type]
	switch {
	case !isKnown || name == "show":
	case strings.HasPrefix(name, "resource.") && (isGroup || r.nested != nil):
		return a.readMember(r, name, rest)
	case isGroup:
		return a.readGroup(r, name, rest)
	case r.nested != nil:
		if value, isDeclared := r.nested.outputs[name]; isDeclared {
			return selectPart(value, rest)
		}
		a.noteRead("undeclared-output", a.written, details{"name": a.secrets.veil(name), "template": r.Type})
	case r.Type == "OS::Heat::Value" && name == "value":
		typeName, _ := r.property("type").(string)
		if value, fits := hot.Convert(r.property("value"), typeName); fits {
			a.secrets.derive(r.property("value"), value)
			return selectPart(value, rest)
		}
	}
	return r.attribute(path)
}

// selectPart differs from get_param's paths, in that one that leads nowhere gives null.
func selectPart(value any, path []any) any {
	if part := functions.Select(value, path); part != "" || len(path) == 0 {
		return part
	}
	return nil
}

// readMember reads "resource.NAME" and "resource.NAME.ATTRIBUTE".
func (a attributeReader) readMember(r *resource, name string, path []any) any {
	memberName, attribute, hasAttribute := strings.Cut(strings.TrimPrefix(name, "resource."), ".")
	if hasAttribute {
		path = append([]any{attribute}, path...)
	}
	member := a.byAddress[r.Address+"/"+memberName]
	switch {
	case member == nil:
		return &document.Unknown{}
	case len(path) == 0:
		return member.id()
	}
	return a.read(member, path)
}

func (a attributeReader) readGroup(group *resource, name string, path []any) any {
	read := func(member *resource) any { return a.read(member, path) }
	switch {
	case name == "refs":
		return selectPart(a.eachMember(group, (*resource).id), path)
	case name == "refs_map":
		return selectPart(a.byMember(group, (*resource).id), path)
	case !slices.Contains(groupKinds[group.Type].attributes, name):
		path = slices.Concat([]any{name}, path)
	case name == "attributes" || name == "outputs":
		return a.byMember(group, read)
	case name != "outputs_list":
		return group.attribute([]any{name})
	}
	return a.eachMember(group, read)
}

func (a attributeReader) eachMember(group *resource, read func(*resource) any) any {
	all := make([]any, 0, len(group.members))
	for _, member := range group.members {
		if !a.budget.Spend(1, 0) {
			return unknown()
		}
		all = append(all, read(member))
	}
	if group.partial {
		return unknown()
	}
	return all
}

func (a attributeReader) byMember(group *resource, read func(*resource) any) any {
	all, isKnown := a.eachMember(group, read).([]any)
	// An auto scaling group names its members at random.
	if !isKnown || groupKinds[group.Type].indexVar == "" {
		return unknown()
	}
	named := make(map[string]any, len(all))
	for i, value := range all {
		named[group.members[i].name] = value
	}
	return named
}

// attribute is a value that only the deploy gives, named after its path.
func (r *resource) attribute(path []any) *document.Unknown {
	steps := make([]string, len(path))
	for i, step := range path {
		text, isKnown := hot.Text(step)
		if open, _ := step.(*document.Unknown); open != nil && open.Resource+open.Name != "" {
			text, isKnown = "{"+strings.TrimSpace(open.Name+open.Resource+" "+open.Attribute)+"}", true
		}
		if !isKnown {
			return &document.Unknown{Among: []string{r.Address}}
		}
		steps[i] = r.home.secrets.veil(text)
	}
	return &document.Unknown{Resource: r.Address, Attribute: cmp.Or(strings.Join(steps, "."), "*")}
}
