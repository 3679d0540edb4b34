// Package functions computes the Heat functions that need only their arguments.
// A result is unknown when it turns on an unknown, or when Heat would refuse the arguments.
package functions

import (
	"github.com/guard/guard/inputs/document"
	"github.com/guard/guard/inputs/heat/internal/hot"
)

// Ref is the attribute that stands for a resource's ID.
const Ref = "Ref"

// Apply calls a function on evaluated arguments.
func Apply(budget *Budget, name string, args any) any {
	list, _ := args.([]any)
	named, _ := args.(map[string]any)
	switch name {
	case "list_join", "Fn::Join":
		return join(budget, list)
	case "str_replace", "str_replace_strict", "str_replace_vstrict":
		return replace(budget, named["template"], named["params"])
	case "Fn::Replace":
		return replace(budget, item(list, 1), item(list, 0))
	case "str_split", "Fn::Split":
		return split(budget, list)
	case "Fn::Select":
		return Select(item(list, 1), []any{item(list, 0)})
	case "Fn::Base64":
		// Heat leaves the text as it is.
		return args
	case "digest":
		return digest(item(list, 0), item(list, 1))
	case "make_url":
		return makeURL(named)
	case "repeat":
		return repeat(budget, named)
	case "map_merge":
		return mergeMaps(list)
	case "map_replace":
		return replaceInMap(item(list, 0), item(list, 1))
	case "list_concat":
		return concatLists(list)
	case "list_concat_unique":
		return unique(concatLists(list))
	case "filter":
		return filter(item(list, 0), item(list, 1))
	case "contains":
		return contains(item(list, 0), item(list, 1))
	}
	return unknown()
}

// Select follows keys and indexes into a value. A path that leads nowhere gives "".
func Select(value any, path []any) any {
	for _, step := range path {
		key, isKnown := hot.Text(step)
		if !isKnown {
			return unknown()
		}
		found := false
		switch holder := value.(type) {
		case *document.Unknown:
			value, found = within(holder, key), true
		case map[string]any:
			value, found = holder[key]
		case []any:
			value, found = index(holder, key)
		}
		if !found {
			return ""
		}
	}
	return value
}

// within is a part of an unknown, which keeps its identity.
func within(whole *document.Unknown, key string) *document.Unknown {
	switch {
	case whole.Resource != "":
		return &document.Unknown{Resource: whole.Resource, Attribute: whole.Attribute + "." + key}
	case whole.Name != "":
		return &document.Unknown{Name: whole.Name + "." + key}
	}
	return &document.Unknown{Optional: true, Among: whole.Among}
}

func index(list []any, key any) (any, bool) {
	if hasOptional(list) {
		return unknown(), true
	}
	at, isIndex := hot.Integer(key)
	if at < 0 {
		at += len(list)
	}
	if !isIndex || at < 0 || at >= len(list) {
		return nil, false
	}
	return list[at], true
}

func item(list []any, at int) any {
	if at < len(list) {
		return list[at]
	}
	return nil
}

// unknown may also be empty, for all that is known.
func unknown() *document.Unknown { return &document.Unknown{Optional: true} }

func hasOptional(list []any) bool {
	for _, value := range list {
		if open, isUnknown := value.(*document.Unknown); isUnknown && open.Optional {
			return true
		}
	}
	return false
}

// Leaves calls visit on each scalar and unknown of a value, and on the pieces of its texts.
func Leaves(value any, visit func(leaf any)) {
	switch value := value.(type) {
	case []any:
		for _, inner := range value {
			Leaves(inner, visit)
		}
	case map[string]any:
		for _, inner := range value {
			Leaves(inner, visit)
		}
	case *document.Unknown:
		visit(value)
		for _, piece := range value.Pieces {
			visit(piece)
		}
	default:
		visit(value)
	}
}
