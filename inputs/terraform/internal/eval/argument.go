package eval

import (
	"slices"
	"sync"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/guard/guard/inputs/document"
	"github.com/guard/guard/inputs/terraform/internal/plan"
	"github.com/guard/guard/inputs/terraform/internal/source"
)

// argument is an expression, or a part of its value.
type argument struct {
	*Evaluator
	value func() any
	// syntax is nil, and at is empty, for a part that is not written out.
	syntax hclsyntax.Expression
	at     hcl.Range
}

func (a argument) Key(_ plan.Value, name string) plan.Setting {
	part := argument{Evaluator: a.Evaluator, value: sync.OnceValue(func() any {
		holder := a.value()
		// JSON may write a list of one block where the plan has just the block.
		if items, isList := holder.([]any); isList && len(items) == 1 {
			holder = items[0]
		}
		if entries, isMap := holder.(map[string]any); isMap || holder == nil {
			return entries[name]
		}
		return settled(a.index(holder, name))
	})}
	if item := writtenItem(a.syntax, name); item != nil {
		part.syntax, part.at = item.ValueExpr, hcl.RangeBetween(item.KeyExpr.Range(), item.ValueExpr.Range())
	}
	return part
}

// writtenItem finds a key in an object that is written out, even as an argument of merge().
func writtenItem(syntax hclsyntax.Expression, name string) *hclsyntax.ObjectConsItem {
	switch syntax := syntax.(type) {
	case *hclsyntax.ObjectConsExpr:
		for i, item := range slices.Backward(syntax.Items) {
			if key, _ := source.Literal(item.KeyExpr); key == name {
				return &syntax.Items[i]
			}
		}
	case *hclsyntax.FunctionCallExpr:
		for _, inner := range slices.Backward(syntax.Args) {
			if item := writtenItem(inner, name); item != nil {
				return item
			}
		}
	}
	return nil
}

func (a argument) Items(planned plan.Value) []plan.Setting {
	value := a.value()
	if _, isObject := value.(map[string]any); isObject {
		// JSON may write one block without a list around it.
		return plan.Repeat(a, planned)
	}
	if value == nil {
		return plan.Omitted.Items(planned)
	}
	all, _ := a.asBag(value)
	other := a.perhaps(value)
	settings := plan.Repeat(argument{Evaluator: a.Evaluator, value: func() any { return other }}, planned)
	exported, _ := a.export(all.items, 0).([]any)
	tuple, _ := a.syntax.(*hclsyntax.TupleConsExpr)
	_, isOrdered := ordered(value)
	for i, pairing := range plan.Match(planned, exported) {
		if pairing.Written < 0 || (pairing.Doubtful && !isOrdered) {
			continue
		}
		item := argument{Evaluator: a.Evaluator, value: func() any { return all.items[pairing.Written] }}
		if tuple != nil {
			item.syntax = tuple.Exprs[pairing.Written]
			item.at = item.syntax.Range()
		}
		settings[i] = item
	}
	return settings
}

func (a argument) Given(plan.Value) plan.Certainty {
	return plan.Presence(settled(a.value()))
}

func (a argument) Resolve(plan.Value) any {
	value := a.export(a.value(), 0)
	switch {
	case plan.IsEmpty(value):
		return nil
	case !holdsUnknown(value):
		// The provider has its own idea of it, and the plan wins.
		return &document.Unknown{}
	}
	return value
}

func (a argument) Place() (document.Origin, bool) {
	return source.Origin(a.at), a.syntax != nil
}
