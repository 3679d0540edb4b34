// Package update works out what Heat does to each resource when one stack follows another.
package update

import (
	"maps"
	"slices"
	"strings"

	"github.com/guard/guard/inputs/document"
	"github.com/guard/guard/inputs/heat/internal/stack"
)

type planner struct {
	before, after *stack.Result
	changes       map[string]*document.Change
}

// Plan fills in the changes of after's document. Without a stack before, all is created.
func Plan(before, after *stack.Result) {
	if before == nil {
		before = &stack.Result{Document: &document.Document{}}
	}
	p := planner{before: before, after: after, changes: map[string]*document.Change{}}
	doc := after.Document
	for _, address := range slices.Sorted(maps.Keys(doc.Resources)) {
		doc.Resources[address].Action = p.change(address).Action
	}
	for address, old := range before.Document.Resources {
		if doc.Resources[address] == nil && !mayHold(after, before, address) {
			p.changes[address] = p.removal(old)
		}
	}
	doc.Changes = make([]*document.Change, 0, len(p.changes))
	for _, address := range slices.Sorted(maps.Keys(p.changes)) {
		doc.Changes = append(doc.Changes, p.changes[address])
	}
	doc.Secrets = append(doc.Secrets, before.Document.Secrets...)
}

// change plans one resource of the new stack, once. In a cycle, it sees itself as kept.
func (p planner) change(address string) *document.Change {
	if planned := p.changes[address]; planned != nil {
		return planned
	}
	current, old := p.after.Document.Resources[address], p.before.Document.Resources[address]
	change := &document.Change{Address: address, Type: current.Type, Action: document.Keep}
	p.changes[address] = change
	if old == nil {
		change.Action = document.Create
		return change
	}
	if p.startsAnew(old, current) {
		// What is lost is the old resource, so its type is the one to judge.
		change.Action, change.Type = document.Replace, old.Type
	} else {
		change.Action, change.ReplacePaths = p.compare(old, current)
	}
	if change.Action != document.Keep {
		change.Before = old.Properties
	}
	change.Retained = change.Action == document.Replace && isRetained(old)
	return change
}

// startsAnew reports whether the resource has another type, or lies in a group that is replaced.
// A nested stack stays one whatever its file is called.
func (p planner) startsAnew(old, current *document.Resource) bool {
	was, is := p.before.Shapes[old.Address], p.after.Shapes[old.Address]
	if is.Parent != "" && p.change(is.Parent).Action == document.Replace {
		return true
	}
	if was.Partial && !was.Builtin || is.Partial && !is.Builtin {
		return false
	}
	return old.Type != current.Type && (was.Builtin || is.Builtin)
}

// compare gives the gravest effect of the properties that change, and those that force it.
func (p planner) compare(old, current *document.Resource) (document.Action, []document.Path) {
	was, is := settings(old), settings(current)
	if was == nil || is == nil {
		return document.Keep, nil
	}
	causes := map[document.Action][]document.Path{}
	for _, name := range keysOf(was, is) {
		if p.differ(was[name], is[name]) {
			action := effect(current, name)
			causes[action] = append(causes[action], document.Path{name})
		}
	}
	if current.Type == port && is["replacement_policy"] == "REPLACE_ALWAYS" {
		causes[document.Replace] = append(causes[document.Replace], document.Path{"replacement_policy"})
	}
	for _, action := range []document.Action{document.Replace, document.Rebuild} {
		if paths := causes[action]; paths != nil && !isExternal(current) {
			return action, paths
		}
	}
	if len(causes) > 0 || p.differ(old.Attributes["metadata"], current.Attributes["metadata"]) {
		return document.Update, nil
	}
	return document.Keep, nil
}

// settings are the properties under today's names, with defaults; nil when they are unknown.
func settings(r *document.Resource) map[string]any {
	properties, isKnown := r.Properties.(map[string]any)
	if !isKnown {
		return nil
	}
	all := map[string]any{}
	maps.Copy(all, defaults[r.Type])
	for name, value := range properties {
		if newName := newNames[name]; newName != "" && strings.HasPrefix(r.Type, "OS::Neutron::") && properties[newName] == nil {
			name = newName
		}
		if value != nil {
			all[name] = value
		}
	}
	return all
}

// mayHold reports whether a resource of the other stack may be among what is not known of this one.
func mayHold(this, other *stack.Result, address string) bool {
	for address != "" && this.Document.Resources[address] == nil {
		address = other.Shapes[address].Parent
	}
	return this.Shapes[address].Partial
}

func (p planner) removal(old *document.Resource) *document.Change {
	change := &document.Change{
		Address: old.Address, Type: old.Type, Action: document.Delete, Before: old.Properties, Source: old.Source,
	}
	for address := old.Address; address != ""; address = p.before.Shapes[address].Parent {
		if p.after.Document.Resources[address] != nil && p.changes[address].Action != document.Replace {
			break
		}
		if isRetained(p.before.Document.Resources[address]) {
			change.Action, change.Retained = document.Forget, true
		}
	}
	return change
}

// isRetained is true as well for a policy that is not known, so as to raise no false alarm.
func isRetained(r *document.Resource) bool {
	policy := r.Attributes["deletion_policy"]
	_, isUnknown := policy.(*document.Unknown)
	return policy == "Retain" || policy == "retain" || isUnknown || isExternal(r)
}

func isExternal(r *document.Resource) bool { return r.Attributes["external_id"] != nil }
