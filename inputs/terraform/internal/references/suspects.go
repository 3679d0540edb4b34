package references

import (
	"slices"

	tfjson "github.com/hashicorp/terraform-json"

	"github.com/guard/guard/inputs/terraform/internal/plan"
)

// suspects is what could be behind a local or a dynamic block, anywhere in the plan.
type suspects struct {
	// texts are the results of data sources and the secrets, and secrets the latter, sorted.
	texts      map[string]bool
	secrets    []string
	hasSecrets bool
	// literals are the texts that the configuration spells out.
	literals map[string]bool
}

func (t *Tracer) suspected() *suspects {
	if t.suspects != nil {
		return t.suspects
	}
	all := &suspects{texts: map[string]bool{}, literals: map[string]bool{}}
	addSecret := func(value any) {
		plan.Texts(value, func(text string) {
			all.hasSecrets, all.texts[text] = true, true
			if len(text) >= minPart {
				all.secrets = append(all.secrets, text)
			}
		})
	}
	if config := t.plan.Root.Config; config != nil {
		all.addLiterals(config)
		for name, value := range t.plan.Variables {
			if isRunTimeSecret(config.Variables[name], value) {
				addSecret(value)
			} else {
				plan.Texts(value, func(text string) { all.literals[text] = true })
			}
		}
	}
	for _, instance := range t.plan.Instances {
		all.addInstance(instance, addSecret)
	}
	slices.Sort(all.secrets)
	all.secrets = slices.Compact(all.secrets)
	t.suspects = all
	return all
}

// addInstance adds what an instance gives out without having been given it.
func (all *suspects) addInstance(instance *plan.Instance, addSecret func(any)) {
	declaration := instance.Group.Declaration
	for name, planned := range instance.After.Entries {
		if name == "tags_all" || declaration == nil || declaration.Expressions[name] != nil || isBlocks(planned) {
			continue
		}
		plan.Marked(planned.Known, planned.Sensitive, addSecret)
		if instance.IsData || name == "id" {
			plan.Texts(planned.Known, func(text string) { all.texts[text] = true })
		}
	}
}

func (all *suspects) addLiterals(config *plan.Config) {
	for _, variable := range config.Variables {
		plan.Texts(variable.Default, func(text string) { all.literals[text] = true })
	}
	for _, declaration := range config.Resources {
		all.addArguments(declaration.Expressions)
	}
	for _, called := range config.Calls {
		all.addArguments(called.Call.Expressions)
		all.addLiterals(called)
	}
}

func (all *suspects) addArguments(arguments map[string]*tfjson.Expression) {
	for _, expression := range arguments {
		value, _ := plan.Constant(expression)
		plan.Texts(value, func(text string) { all.literals[text] = true })
		for _, nested := range expression.NestedBlocks {
			all.addArguments(nested)
		}
	}
}
