package eval

import (
	"maps"

	"github.com/guard/guard/inputs/document"
)

func merge(e *Evaluator, arguments []any) any {
	merged := map[string]any{}
	for _, argument := range arguments {
		entries, isMap := argument.(map[string]any)
		if (!isMap && argument != nil) || !e.spend(len(entries)) {
			return e.undecided(arguments)
		}
		maps.Copy(merged, entries)
	}
	return merged
}

func lookup(e *Evaluator, arguments []any) any {
	found := e.index(arguments[0], arguments[1])
	switch {
	case len(arguments) < 3 || arguments[0] == nil:
		return found
	case isOpen(arguments[0]) || isOpen(arguments[1]):
		return e.either(found, arguments[2])
	case isFailure(found):
		return arguments[2]
	}
	return found
}

func keys(e *Evaluator, arguments []any) any {
	return e.column(arguments[0], func(of entry) any { return of.key })
}

func mapValues(e *Evaluator, arguments []any) any {
	return e.column(arguments[0], func(of entry) any { return of.value })
}

func (e *Evaluator) column(value any, pick func(entry) any) any {
	if _, isMap := value.(map[string]any); !isMap {
		return e.undecided([]any{value})
	}
	entries, _ := e.entries(value)
	picked := make([]any, len(entries))
	for i, entry := range entries {
		picked[i] = pick(entry)
	}
	return picked
}

func zipMap(e *Evaluator, arguments []any) any {
	names, hasNames := ordered(arguments[0])
	items, hasItems := ordered(arguments[1])
	if !hasNames || !hasItems || !e.spend(len(names)) {
		return e.undecided(arguments)
	}
	return e.zip(names, items)
}

func coalesce(e *Evaluator, arguments []any) any {
	for i, argument := range arguments {
		if _, isUnknown := argument.(*document.Unknown); isUnknown && !isFilledText(argument) && i+1 < len(arguments) {
			return e.firstOf(argument, coalesce(e, arguments[i+1:]))
		}
		if argument != nil && argument != "" {
			return argument
		}
	}
	return failure{}
}

func coalesceList(e *Evaluator, arguments []any) any {
	for i, argument := range arguments {
		all, _ := e.asBag(argument)
		if len(all.items) > 0 {
			return argument
		}
		if all.rest != nil {
			return e.firstOf(argument, coalesceList(e, arguments[i+1:]))
		}
	}
	return failure{}
}

// firstOf returns a value that may be empty, or else its fallback.
func (e *Evaluator) firstOf(value, fallback any) any {
	if isFailure(fallback) {
		return value
	}
	return e.derived(value, fallback)
}
