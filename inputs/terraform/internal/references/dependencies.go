package references

import (
	"slices"

	tfjson "github.com/hashicorp/terraform-json"

	"github.com/guard/guard/inputs/document"
	"github.com/guard/guard/inputs/terraform/internal/plan"
)

// Every instance of a block depends on every instance of those it mentions, so the edges can
// number the square of the resources. Each resource gets a share of edgeBudget instead.
const (
	edgeBudget = 200_000
	minEdges   = 16
	maxEdges   = 256
)

// needs is what must be deployed first. It is not changed once made.
type needs struct {
	instances []*plan.Instance
	// crowds are groups too large to list.
	crowds []*plan.Group
	// open is true when there may be more.
	open bool
}

// Dependencies returns the sorted addresses that are deployed before an instance,
// and whether there may be more.
func (t *Tracer) Dependencies(instance *plan.Instance) (addresses []string, mayBeMore bool) {
	declaration := instance.Group.Declaration
	if declaration == nil {
		return nil, true
	}
	needed := t.blockNeeds(instance.Group.Module, declaration)
	for _, other := range needed.instances {
		addresses = append(addresses, other.Address)
	}
	for _, crowd := range needed.crowds {
		if other := crowd.Instance(instance.Key); other != nil {
			addresses = append(addresses, other.Address)
		}
	}
	slices.Sort(addresses)
	addresses = slices.DeleteFunc(slices.Compact(addresses), func(address string) bool { return address == instance.Address })
	return addresses, needed.open || hidesMentions(instance)
}

func (t *Tracer) edgeLimit() int {
	return min(maxEdges, max(minEdges, edgeBudget/max(1, len(t.plan.Instances))))
}

func (t *Tracer) merge(into, other *needs) {
	into.open = into.open || other.open
	limit := t.edgeLimit()
	into.instances, into.crowds = union(into.instances, other.instances), union(into.crowds, other.crowds)
	if len(into.instances) > limit || len(into.crowds) > limit {
		into.instances, into.crowds = into.instances[:min(limit, len(into.instances))], into.crowds[:min(limit, len(into.crowds))]
		into.open = true
	}
}

// gathered collects needs once. A cycle, which no real plan has, adds nothing.
func (t *Tracer) gathered(at place, gather func(into *needs)) *needs {
	if t.needs[at] == nil {
		t.needs[at] = &needs{}
		all := &needs{}
		gather(all)
		t.needs[at] = all
	}
	return t.needs[at]
}

func (t *Tracer) blockNeeds(module *plan.Module, declaration *plan.Declaration) *needs {
	return t.gathered(place{module, declaration}, func(into *needs) {
		t.addDependsOn(into, module, declaration.DependsOn)
		t.addArguments(into, module, declaration.Expressions)
		t.addMentions(into, module, plan.References(declaration.CountExpression))
		t.addMentions(into, module, plan.References(declaration.ForEachExpression))
		for _, name := range plan.SortedKeys(declaration.Blocks) {
			t.addMentions(into, module, declaration.Blocks[name])
		}
		for _, provisioner := range declaration.Provisioners {
			t.addArguments(into, module, provisioner.Expressions)
		}
		t.merge(into, t.inherited(module))
	})
}

// inherited is what everything in a module waits for because of how it is called.
func (t *Tracer) inherited(module *plan.Module) *needs {
	return t.gathered(place{module.Parent, module.Config.Call}, func(into *needs) {
		if call := module.Config.Call; call != nil {
			t.addDependsOn(into, module.Parent, call.DependsOn)
			t.addMentions(into, module.Parent, plan.References(call.CountExpression))
			t.addMentions(into, module.Parent, plan.References(call.ForEachExpression))
			t.merge(into, t.inherited(module.Parent))
		}
	})
}

func (t *Tracer) addArguments(into *needs, module *plan.Module, arguments map[string]*tfjson.Expression) {
	var names []string
	for name, expression := range arguments {
		if len(expression.References)+len(expression.NestedBlocks) > 0 {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	for _, name := range names {
		t.addMentions(into, module, plan.References(arguments[name]))
	}
}

func (t *Tracer) addDependsOn(into *needs, module *plan.Module, dependsOn []string) {
	for _, text := range dependsOn {
		t.addMention(into, module, plan.ParseReference(text))
	}
}

func (t *Tracer) addMentions(into *needs, module *plan.Module, references []document.Path) {
	for _, reference := range references {
		t.addMention(into, module, reference)
	}
}

func (t *Tracer) addMention(into *needs, module *plan.Module, reference document.Path) {
	if reference == nil {
		into.open = true
		return
	}
	name, _ := reference[1].(string)
	switch reference[0] {
	case "var":
		if call := module.Config.Call; call != nil && call.Expressions[name] != nil {
			t.merge(into, t.gathered(place{module.Parent, call.Expressions[name]}, func(all *needs) {
				t.addMentions(all, module.Parent, plan.References(call.Expressions[name]))
			}))
		}
	case "local":
		t.merge(into, t.gathered(place{module, localName(name)}, func(all *needs) {
			mentions, isKnown := module.Config.Locals[name]
			all.open = !isKnown
			t.addMentions(all, module, mentions)
		}))
	case "module":
		t.merge(into, t.outputNeeds(module, name, reference[2:]))
	case "count", "each", "path", "terraform", "tofu", "self":
	default:
		t.addResource(into, module, reference)
	}
}

func (t *Tracer) outputNeeds(module *plan.Module, call string, path document.Path) *needs {
	child, name, _ := splitOutput(module, call, path)
	if child == nil {
		return t.callNeeds(module, call)
	}
	output := child.Config.Outputs[name]
	return t.gathered(place{child, output}, func(into *needs) {
		t.addMentions(into, child, plan.References(output.Expression))
		t.addDependsOn(into, child, output.DependsOn)
		t.merge(into, t.inherited(child))
	})
}

// callNeeds is everything in all instances of a module call, and what the call is given.
func (t *Tracer) callNeeds(module *plan.Module, call string) *needs {
	return t.gathered(place{module, callName(call)}, func(into *needs) {
		for _, child := range module.Calls[call] {
			if child.Config == nil {
				continue
			}
			for _, name := range plan.SortedKeys(child.Groups) {
				t.merge(into, t.groupNeeds(child.Groups[name]))
			}
			for _, name := range plan.SortedKeys(child.Calls) {
				t.merge(into, t.callNeeds(child, name))
			}
		}
		if config := module.Config.Calls[call]; config != nil {
			t.addDependsOn(into, module, config.Call.DependsOn)
			t.addArguments(into, module, config.Call.Expressions)
		}
	})
}

func (t *Tracer) addResource(into *needs, module *plan.Module, reference document.Path) {
	name, path := plan.SplitResource(reference)
	group, declaration := module.Groups[name], module.Config.Resources[name]
	switch {
	case group != nil:
		if instance, _ := instanceOf(group, path); instance != nil && !instance.IsData {
			t.merge(into, &needs{instances: []*plan.Instance{instance}})
		} else {
			t.merge(into, t.groupNeeds(group))
		}
	case declaration != nil:
		// A block without instances still passes on what it waits for.
		t.merge(into, t.blockNeeds(module, declaration))
	default:
		into.open = true
	}
}

// groupNeeds is a group's instances or, for a data source, what that waits for.
func (t *Tracer) groupNeeds(group *plan.Group) *needs {
	first := group.Instances[0]
	switch {
	case first.IsData && group.Declaration == nil:
		return &needs{open: true}
	case first.IsData:
		needed := *t.blockNeeds(group.Module, group.Declaration)
		// A data source that was read while planning waits for nothing that could hide.
		needed.open = needed.open || (first.IsNew() && hidesMentions(first))
		return &needed
	case len(group.Instances) > t.edgeLimit():
		return &needs{crowds: []*plan.Group{group}, open: true}
	}
	return &needs{instances: group.Instances}
}
