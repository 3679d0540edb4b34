package eval

import (
	"slices"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/guard/guard/inputs/document"
	"github.com/guard/guard/inputs/terraform/internal/plan"
)

type entry struct{ key, value any }

// entries returns what a loop over a collection sees. Rest is not nil when there may be more.
func (e *Evaluator) entries(collection any) (entries []entry, rest *document.Unknown) {
	switch all := e.opened(collection).(type) {
	case []any:
		for i, item := range all {
			entries = append(entries, entry{number(i), item})
		}
	case set:
		for _, item := range all {
			entries = append(entries, entry{item, item})
		}
	case map[string]any:
		for _, key := range plan.SortedKeys(all) {
			entries = append(entries, entry{key, all[key]})
		}
	case bag:
		for _, item := range all.items {
			if entries = append(entries, entry{item, item}); !all.isSet {
				entries[len(entries)-1].key = &document.Unknown{}
			}
		}
		rest = all.rest
	default:
		rest = e.perhaps(all)
	}
	if !e.spend(len(entries)) {
		return nil, anything()
	}
	return entries, rest
}

func isCollection(value any) bool {
	switch value.(type) {
	case []any, set, bag, map[string]any, *scope, *document.Unknown:
		return true
	}
	return false
}

func (e *Evaluator) forLoop(in *env, loop *hclsyntax.ForExpr) any {
	collection := e.eval(in, loop.CollExpr)
	if !isCollection(collection) {
		return failure{}
	}
	entries, rest := e.entries(collection)
	if rest != nil {
		// One turn with unknowns shows where the other items may come from.
		entries = append(entries, entry{rest, rest})
	}
	var keys, items, doubtful []any
	for i, entry := range entries {
		turn := in.with(loop.KeyVar, entry.key).with(loop.ValVar, entry.value)
		var condition any = true
		if loop.CondExpr != nil {
			condition = e.eval(turn, loop.CondExpr)
		}
		holds, isKnown := truth(condition)
		switch {
		case isFailure(condition):
			return condition
		case isKnown && !holds:
		case !isKnown || (rest != nil && i == len(entries)-1):
			doubtful = append(doubtful, e.eval(turn, loop.ValExpr))
		default:
			if items = append(items, e.eval(turn, loop.ValExpr)); loop.KeyExpr != nil {
				keys = append(keys, e.eval(turn, loop.KeyExpr))
			}
		}
	}
	return e.collect(loop, collection, keys, items, doubtful)
}

// collect makes a loop's result. Doubtful are the items that may or may not be in it.
func (e *Evaluator) collect(loop *hclsyntax.ForExpr, collection any, keys, items, doubtful []any) any {
	_, isUnordered := collection.(bag)
	switch {
	case slices.ContainsFunc(items, isFailure):
		return failure{}
	case loop.KeyExpr != nil && (doubtful != nil || (loop.Group && isUnordered)):
		return e.perhaps(items, doubtful)
	case loop.KeyExpr != nil && loop.Group:
		return e.group(keys, items)
	case loop.KeyExpr != nil:
		return e.zip(keys, items)
	case doubtful != nil:
		return bag{items: items, rest: e.perhaps(doubtful)}
	case isUnordered:
		return bag{items: items}
	}
	return append([]any{}, items...)
}

func (e *Evaluator) group(keys, items []any) any {
	groups := map[string]any{}
	for i, key := range keys {
		name, isName := key.(string)
		if !isName {
			return e.derived(keys, items)
		}
		members, _ := groups[name].([]any)
		groups[name] = append(members, items[i])
	}
	return groups
}

func (e *Evaluator) splat(in *env, splat *hclsyntax.SplatExpr) any {
	subject := e.eval(in, splat.Source)
	switch subject.(type) {
	case nil:
		return []any{}
	case failure:
		return subject
	case *document.Unknown:
		if !isFilledText(subject) {
			return e.perhaps(subject)
		}
		subject = []any{subject}
	case []any, set, bag:
	default:
		subject = []any{subject}
	}
	all, _ := e.asBag(subject)
	results := make([]any, len(all.items))
	for i, item := range all.items {
		if results[i] = e.eval(in.with(splat.Item, item), splat.Each); isFailure(results[i]) {
			return failure{}
		}
	}
	if _, isOrdered := ordered(subject); isOrdered {
		return results
	}
	return bag{items: results, rest: all.rest}
}
