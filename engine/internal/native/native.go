// Package native does in Go what the most used helpers of data.guard do in Rego, where calling
// a function costs more than its work. The Rego is the definition: a test holds the two equal.
package native

import (
	"slices"
	"strings"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/topdown"
	"github.com/open-policy-agent/opa/v1/types"

	"github.com/guard/guard/engine/internal/depgraph"
)

// indexed is the input of rules, with what is worked out of it on demand.
type indexed struct {
	ast.Object
	reach func() *depgraph.Reach
	// ofType holds the list of resources for each type that is present and was asked for.
	ofType sync.Map
}

func index(input ast.Object) *indexed {
	return &indexed{Object: input, reach: sync.OnceValue(func() *depgraph.Reach {
		return depgraph.NewReach(edgesOf(get(input.Get(keyIndex), keyDependencies)))
	})}
}

// helper returns nil where the Rego is undefined.
type helper struct {
	arity int
	call  func(input *indexed, args []*ast.Term) *ast.Term
}

func ofOne(call func(*ast.Term) *ast.Term) helper {
	return helper{1, func(_ *indexed, args []*ast.Term) *ast.Term { return call(args[0]) }}
}

func ofTwo(call func(a, b *ast.Term) *ast.Term) helper {
	return helper{2, func(_ *indexed, args []*ast.Term) *ast.Term { return call(args[0], args[1]) }}
}

func trueIf(holds bool) *ast.Term {
	if holds {
		return ast.InternedTerm(true)
	}
	return nil
}

func testOfOne(test func(*ast.Term) bool) helper {
	return ofOne(func(x *ast.Term) *ast.Term { return trueIf(test(x)) })
}

func testOfTwo(test func(a, b *ast.Term) bool) helper {
	return ofTwo(func(a, b *ast.Term) *ast.Term { return trueIf(test(a, b)) })
}

var helpers = map[string]helper{
	"value":          ofOne(value),
	"at":             ofTwo(at),
	"each":           ofOne(each),
	"finding":        ofTwo(finding),
	"_mark":          ofTwo(mark),
	"unknown":        testOfOne(isUnknown),
	"known":          testOfOne(func(x *ast.Term) bool { return !holds(x, isUnknown) }),
	"has_value":      testOfOne(hasValue),
	"may_have_value": testOfOne(mayHaveValue),
	"same":           testOfTwo(same),
	"may_differ":     testOfTwo(func(a, b *ast.Term) bool { return !same(a, b) }),
	"may_equal":      testOfTwo(mayEqual),
	"may_be_new":     testOfOne(mayBeNew),
	"text":           ofOne(text),
	"on_cycles":      ofOne(onCycles),
	"reaches":        {2, reaches},
	"resources":      {1, resources},
	"referrers":      {2, referrers},
	"target":         {2, target},
	"targets":        {2, targets},
	"configured":     {1, configured},
	"linked_from":    {3, linkedFrom},
	"number":         ofOne(number),
	"may_exceed":     testOfTwo(mayExceed),

	"internal.link.target":      {3, targetOfType},
	"internal.placement.target": {1, targetOfEntry},
	"internal.probes.users":     {1, users},
	"internal.setting.omitted":  testOfOne(func(entry *ast.Term) bool { return !mayHaveValue(value(entry)) }),
	"internal.vpc.identifiable": testOfOne(isIdentifiable),
	"internal.vpc.of":           {2, vpcOf},
	"iam.aws_policy_name":       ofOne(awsPolicyName),
	"internal.link.present":     {1, present},
	"internal.link.unordered":   ofOne(unordered),
	"internal.link.keys":        ofOne(pathKeys),
	"internal.link.grouped":     ofOne(grouped),
	"internal.probes.settings":  ofTwo(settings),
}

// Replacements declares the builtin that stands in for each helper, by the helper's path. It must not be changed.
var Replacements = sync.OnceValue(func() map[string]*ast.Builtin {
	declared := make(map[string]*ast.Builtin, len(helpers))
	for name, each := range helpers {
		args := slices.Repeat([]types.Type{types.A}, each.arity)
		declared[library+name] = &ast.Builtin{
			Name: "guard_" + strings.ReplaceAll(name, ".", "_"), Decl: types.NewFunction(args, types.A), CanSkipBctx: true,
		}
	}
	return declared
})

const library = "data.guard."

// Builtins returns the builtins for one input, which must have its indexes.
func Builtins(converted ast.Object) map[string]*topdown.Builtin {
	input := index(converted)
	builtins := make(map[string]*topdown.Builtin, len(helpers))
	for path, declared := range Replacements() {
		call := helpers[strings.TrimPrefix(path, library)].call
		builtins[declared.Name] = &topdown.Builtin{Decl: declared, Func: func(_ topdown.BuiltinContext, args []*ast.Term, give func(*ast.Term) error) error {
			if result := call(input, args); result != nil {
				return give(result)
			}
			return nil
		}}
	}
	return builtins
}

// get is Rego's holder[key], with nil for undefined.
func get(holder, key *ast.Term) *ast.Term {
	if holder == nil {
		return nil
	}
	switch collection := holder.Value.(type) {
	case ast.Object:
		return collection.Get(key)
	case *ast.Array:
		return collection.Get(key)
	case ast.Set:
		if collection.Contains(key) {
			return key
		}
	}
	return nil
}

func isTrue(term *ast.Term) bool { return term != nil && term.Value != ast.Boolean(false) }

// visit is Rego's `some key, item in holder`, until found returns true.
func visit(holder *ast.Term, found func(key, item *ast.Term) bool) bool {
	if holder == nil {
		return false
	}
	switch collection := holder.Value.(type) {
	case ast.Object:
		return collection.Until(found)
	case *ast.Array:
		for i := range collection.Len() {
			if found(ast.InternedTerm(i), collection.Elem(i)) {
				return true
			}
		}
	case ast.Set:
		return collection.Until(func(item *ast.Term) bool { return found(item, item) })
	}
	return false
}

// mapped is the list of what change gives for each item, without nil.
func mapped(holder *ast.Term, change func(key, item *ast.Term) *ast.Term) *ast.Term {
	var changed []*ast.Term
	visit(holder, func(key, item *ast.Term) bool {
		if result := change(key, item); result != nil {
			changed = append(changed, result)
		}
		return false
	})
	if changed == nil {
		return noItems
	}
	return ast.ArrayTerm(changed...)
}

var noItems = ast.ArrayTerm()
