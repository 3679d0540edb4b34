package stack

import (
	"go.yaml.in/yaml/v3"

	"github.com/guard/guard/inputs/document"
	"github.com/guard/guard/inputs/heat/internal/environment"
	"github.com/guard/guard/inputs/heat/internal/functions"
	"github.com/guard/guard/inputs/heat/internal/hot"
)

const stackID = "OS::stack_id"

// nameAndPath splits the arguments of get_param and get_attr.
func nameAndPath(args any) (name any, path []any) {
	if list, _ := args.([]any); len(list) > 0 {
		return list[0], list[1:]
	}
	return args, nil
}

func (e evaluator) getParam(call hot.Entry, args any) any {
	first, path := nameAndPath(args)
	name, isKnown := first.(string)
	if !isKnown {
		return unknown()
	}
	if value, isDeclared := e.parameters[name]; isDeclared {
		return functions.Select(value, path)
	}
	switch name {
	case stackID, "OS::stack_name":
		return &document.Unknown{Name: e.scope + name}
	case "OS::project_id":
		return &document.Unknown{Name: name}
	}
	e.noteUndeclared(call, name)
	return unknown()
}

func (e evaluator) noteUndeclared(at hot.Entry, name string) {
	e.noteRead("undeclared", at, details{"name": e.secrets.veil(name), "via": at.Name(), "maybe_declared": false})
}

// noteRead records a fault that Heat meets only in the branch of an `if` that it takes.
func (e evaluator) noteRead(kind string, at hot.Entry, found details) {
	if e.mayBeUnread {
		found["undecided"] = true
	}
	e.note(kind, e.holder, at, found)
}

func (e evaluator) dependsOn(entry hot.Entry) {
	names := []*yaml.Node{entry.Value}
	if entry.Value != nil && entry.Value.Kind == yaml.SequenceNode {
		names = entry.Value.Content
	}
	e.budget.Spend(len(names), 0)
	for _, node := range names {
		if hot.IsNull(node) {
			continue
		}
		switch target := e.named[node.Value]; {
		case node.Kind != yaml.ScalarNode:
			e.user.MayDependOnMore = true
		case target == nil:
			e.noteUndeclared(e.at(&yaml.Node{Value: entry.Name(), Line: node.Line, Column: node.Column}, node), node.Value)
		case target.exists != no:
			e.user.needs[target] = true
		}
	}
}

// refer finds the resource that a function names, and records the dependency.
// It returns nil when there is none to read.
func (e evaluator) refer(call hot.Entry, arg any) *resource {
	name, isKnown := hot.Text(arg)
	target := e.named[name]
	switch {
	case !isKnown:
		e.mayDependOnMore()
		return nil
	case target == nil:
		e.noteUndeclared(call, name)
		return nil
	case target.exists == no:
		if !e.uncertain && (e.user == nil || e.user.exists == yes) {
			e.note("switched-off", e.holder, call, details{"name": name, "via": call.Name()})
		}
		return nil
	case e.uncertain:
		e.mayDependOnMore()
	case e.user != nil:
		e.user.needs[target] = true
	}
	// Conditions are decided before any resource can be built.
	if e.deciding {
		return nil
	}
	if target.hasKnownAttributes() {
		target.build()
	}
	return target
}

func (e evaluator) mayDependOnMore() {
	if e.user != nil {
		e.user.MayDependOnMore = true
	}
}

// hasKnownAttributes reports whether some of the resource's attributes come from the template.
func (r *resource) hasKnownAttributes() bool {
	_, isGroup := groupKinds[r.Type]
	return isGroup || r.resolved.Kind == environment.Template || r.Type == "OS::Heat::Value"
}

func (e evaluator) getResource(call hot.Entry, args any) any {
	if target := e.refer(call, args); target != nil {
		return target.id()
	}
	return &document.Unknown{}
}

func (r *resource) id() any {
	if r.finished && r.nested != nil {
		if id := r.nested.outputs[stackID]; id != nil {
			return id
		}
	}
	return &document.Unknown{Resource: r.Address, Attribute: functions.Ref}
}

func (e evaluator) getAttr(call hot.Entry, args any) any {
	name, path := nameAndPath(args)
	target := e.refer(call, name)
	if target == nil {
		return &document.Unknown{}
	}
	return attributeReader{e, call}.read(target, path)
}
