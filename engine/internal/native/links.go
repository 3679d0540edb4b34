package native

import (
	"cmp"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
)

var (
	keyResources  = ast.StringTerm("resources")
	keyIndex      = ast.StringTerm("index")
	keyTypes      = ast.StringTerm("types")
	keyReferrers  = ast.StringTerm("referrers")
	keyAction     = ast.StringTerm("action")
	keyType       = ast.StringTerm("type")
	keySatellites = ast.StringTerm("satellites")
	keyLinks      = ast.StringTerm("links")
)

func byAddress(input *indexed, addresses *ast.Term) *ast.Term {
	all := input.Get(keyResources)
	return mapped(addresses, func(_, address *ast.Term) *ast.Term { return get(all, address) })
}

func resources(input *indexed, args []*ast.Term) *ast.Term {
	addresses := get(get(input.Get(keyIndex), keyTypes), args[0])
	if addresses == nil {
		return noItems
	}
	listed, isListed := input.ofType.Load(addresses)
	if !isListed {
		listed, _ = input.ofType.LoadOrStore(addresses, byAddress(input, addresses))
	}
	return listed.(*ast.Term)
}

func configured(input *indexed, args []*ast.Term) *ast.Term {
	satellites := get(get(input.Get(keyIndex), keySatellites), args[0])
	if satellites == nil {
		return resources(input, args)
	}
	return further(resources(input, args), itemsOf(byAddress(input, satellites))...)
}

func present(input *indexed, args []*ast.Term) *ast.Term {
	index, rows := input.Get(keyIndex), ast.NewObject()
	types, satellites := get(index, keyTypes), get(index, keySatellites)
	visit(args[0], func(name, row *ast.Term) bool {
		if get(get(types, name), first) != nil || get(satellites, name) != nil {
			rows.Insert(name, row)
		}
		return false
	})
	return ast.NewTerm(rows)
}

func unordered(resource *ast.Term) *ast.Term {
	awaited := map[string]bool{}
	visit(get(resource, keyDependsOn), func(_, address *ast.Term) bool {
		awaited[textOf(address)] = true
		return false
	})
	var pairs []*ast.Term
	visit(get(resource, keyLinks), func(path, addresses *ast.Term) bool {
		return visit(addresses, func(_, address *ast.Term) bool {
			if !awaited[textOf(address)] {
				pairs = append(pairs, ast.ArrayTerm(path, address))
			}
			return false
		})
	})
	return ast.ArrayTerm(pairs...)
}

func pathKeys(path *ast.Term) *ast.Term {
	var keys []*ast.Term
	for step := range strings.SplitSeq(textOf(path), ".") {
		key := ast.StringTerm(step)
		keys = append(keys, cmp.Or(number(key), key))
	}
	return ast.ArrayTerm(keys...)
}

func referrers(input *indexed, args []*ast.Term) *ast.Term {
	address := get(args[0], keyAddress)
	if address == nil {
		return noItems
	}
	return byAddress(input, get(get(get(input.Get(keyIndex), keyReferrers), address), args[1]))
}

// linked returns the addresses that a resource's property links to.
func linked(resource, path *ast.Term) *ast.Term {
	links := get(resource, keyLinks)
	if _, isKey := path.Value.(ast.String); isKey || links == nil {
		return get(links, path)
	}
	var steps []string
	visit(path, func(_, step *ast.Term) bool {
		key, isKey := step.Value.(ast.String)
		if !isKey {
			key = ast.String(step.String())
		}
		steps = append(steps, string(key))
		return false
	})
	return get(links, ast.StringTerm(strings.Join(steps, ".")))
}

func targets(input *indexed, args []*ast.Term) *ast.Term {
	return byAddress(input, linked(args[0], args[1]))
}

func target(input *indexed, args []*ast.Term) *ast.Term {
	addresses := linked(args[0], args[1])
	if only := get(addresses, first); only != nil && get(addresses, ast.InternedTerm(1)) == nil {
		return get(input.Get(keyResources), only)
	}
	return nil
}

func targetOfType(input *indexed, args []*ast.Term) *ast.Term {
	if found := target(input, args); found != nil && args[2].Equal(get(found, keyType)) {
		return found
	}
	return nil
}

func targetOfEntry(input *indexed, args []*ast.Term) *ast.Term {
	entry := itemsOf(args[0])
	if len(entry) == 0 {
		return nil
	}
	return target(input, []*ast.Term{entry[0], ast.ArrayTerm(entry[1:]...)})
}

func linkedFrom(input *indexed, args []*ast.Term) *ast.Term {
	address := get(args[0], keyAddress)
	return mapped(referrers(input, args), func(_, other *ast.Term) *ast.Term {
		if visit(linked(other, args[2]), func(_, named *ast.Term) bool { return named.Equal(address) }) {
			return other
		}
		return nil
	})
}

func mayBeNew(resource *ast.Term) bool {
	action := get(resource, keyAction)
	return action == nil || action.Value == ast.String("create") || action.Value == ast.String("replace")
}
