package engine

import (
	"github.com/open-policy-agent/opa/v1/ast"
)

// member returns an object's value at a key, if it has the wanted type.
func member[T ast.Value](object ast.Value, key string) (value T, found bool) {
	if object, isObject := object.(ast.Object); isObject {
		if term := object.Get(ast.InternedTerm(key)); term != nil {
			value, found = term.Value.(T)
		}
	}
	return value, found
}

// itemsOf returns nothing for what is no set or list.
func itemsOf(collection ast.Value) []ast.Value {
	var items []ast.Value
	if collection, hasItems := collection.(interface{ Foreach(func(*ast.Term)) }); hasItems {
		collection.Foreach(func(item *ast.Term) { items = append(items, item.Value) })
	}
	return items
}
