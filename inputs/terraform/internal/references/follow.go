package references

import (
	tfjson "github.com/hashicorp/terraform-json"

	"github.com/guard/guard/inputs/document"
	"github.com/guard/guard/inputs/terraform/internal/plan"
)

// remembered computes a trace once. A cycle, which no real plan has, ends as opaque.
func (t *Tracer) remembered(at place, compute func() *trace) *trace {
	if t.traces[at] == nil {
		t.traces[at] = &trace{opaque: true}
		t.traces[at] = compute()
	}
	return t.traces[at]
}

// expression traces an argument. Loop is the for_each of the block that holds it.
func (t *Tracer) expression(module *plan.Module, expression, loop *tfjson.Expression) *trace {
	if value, isConstant := plan.Constant(expression); isConstant {
		return constantTrace(value)
	}
	return t.remembered(place{module, expression}, func() *trace {
		return t.all(module, plan.References(expression), loop)
	})
}

func (t *Tracer) all(module *plan.Module, references []document.Path, loop *tfjson.Expression) *trace {
	if len(references) == 1 {
		return t.reference(module, references[0], loop)
	}
	all := &trace{mixed: len(references) == 0}
	for _, reference := range references {
		all.add(t.reference(module, reference, loop))
	}
	return all
}

func (t *Tracer) reference(module *plan.Module, reference document.Path, loop *tfjson.Expression) *trace {
	if reference == nil || module.Config == nil {
		return &trace{opaque: true}
	}
	name, _ := reference[1].(string)
	switch reference[0] {
	case "var":
		return t.variable(module, name, reference[2:])
	case "local":
		mentions, isKnown := module.Config.Locals[name]
		if !isKnown {
			return &trace{opaque: true}
		}
		return t.remembered(place{module, localName(name)}, func() *trace { return part(t.all(module, mentions, nil)) })
	case "module":
		return t.output(module, name, reference[2:])
	case "each":
		if name == "value" && loop != nil {
			return part(t.expression(module, loop, nil))
		}
		return &trace{mixed: true}
	case "count", "path", "terraform", "tofu", "self", "ephemeral":
		return &trace{mixed: true}
	}
	return resource(module, reference)
}

func part(whole *trace) *trace {
	some := *whole
	some.partial = true
	return &some
}

func (t *Tracer) variable(module *plan.Module, name string, path document.Path) *trace {
	declared := module.Config.Variables[name]
	if module.Parent == nil {
		value, isGiven := t.plan.Variables[name]
		if !isGiven {
			return &trace{mixed: true, nullable: true}
		}
		return t.remembered(place{module, variableName(name)}, func() *trace {
			given := constantTrace(value)
			if isRunTimeSecret(declared, value) {
				given.secrets = []*tfjson.PlanVariable{{Value: value}}
			}
			return given
		}).into(path)
	}
	call := module.Config.Call
	if argument := call.Expressions[name]; argument != nil {
		return t.expression(module.Parent, argument, call.ForEachExpression).into(path)
	}
	if declared == nil {
		return &trace{opaque: true}
	}
	return constantTrace(declared.Default).into(path)
}

func isRunTimeSecret(declared *tfjson.ConfigVariable, value any) bool {
	return declared != nil && declared.Sensitive && !plan.SameValue(declared.Default, value)
}

func (t *Tracer) output(module *plan.Module, call string, path document.Path) *trace {
	child, name, rest := splitOutput(module, call, path)
	if child == nil {
		return t.remembered(place{module, callName(call)}, func() *trace { return t.wholeCall(module, call) })
	}
	return t.expression(child, child.Config.Outputs[name].Expression, nil).into(rest)
}

// splitOutput finds the module instance and output that the steps after a call's name lead to.
// The module is nil when they name no single output.
func splitOutput(module *plan.Module, call string, path document.Path) (child *plan.Module, name string, rest document.Path) {
	config := module.Config.Calls[call]
	var key any
	if config != nil && config.Looped() && len(path) > 0 {
		key, path = path[0], path[1:]
	}
	if config == nil || len(path) == 0 {
		return nil, "", nil
	}
	if name, _ = path[0].(string); config.Outputs[name] == nil {
		return nil, "", nil
	}
	// Instances without resources are made up on demand, and nested loops could multiply them.
	if key != nil && module.Prefix == "" && module.Parent != nil {
		return nil, "", nil
	}
	return module.Child(call, key), name, path[1:]
}

func (t *Tracer) wholeCall(module *plan.Module, call string) *trace {
	all := &trace{partial: true, opaque: len(module.Calls[call]) == 0}
	for _, child := range module.Calls[call] {
		if child.Config == nil || all.opaque {
			break
		}
		for _, name := range plan.SortedKeys(child.Config.Outputs) {
			all.add(t.expression(child, child.Config.Outputs[name].Expression, nil))
		}
	}
	return all
}

func resource(module *plan.Module, reference document.Path) *trace {
	name, path := plan.SplitResource(reference)
	group := module.Groups[name]
	if group == nil {
		// It has no instances, so the expression falls back on something else.
		return &trace{mixed: true, opaque: module.Config.Resources[name] == nil}
	}
	instance, path := instanceOf(group, path)
	if instance == nil {
		return &trace{groups: []*plan.Group{group}}
	}
	return &trace{attributes: []attribute{{instance, path}}}
}

// instanceOf returns the one instance that a path picks from a group, and the rest of the path.
func instanceOf(group *plan.Group, path document.Path) (*plan.Instance, document.Path) {
	if only := group.Instance(nil); only != nil {
		return only, path
	}
	if len(path) == 0 {
		return nil, nil
	}
	return group.Instance(path[0]), path[1:]
}
