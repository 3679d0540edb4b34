package mapping

import (
	"slices"
	"strings"

	"github.com/guard/guard/inputs/document"
)

// trace says where each block and leaf of a conversion came from.
type trace []step

type step struct {
	from, at document.Path
	arg      *argument
	isBlock  bool
}

// nativePath returns the argument that a property came from, or would have come from.
func (t trace) nativePath(property document.Path) document.Path {
	var nearest step
	for _, step := range t {
		if hasPrefix(property, step.at) && (nearest.arg == nil || len(step.at) > len(nearest.at)) {
			nearest = step
		}
	}
	rest := property[len(nearest.at):]
	switch {
	case nearest.arg == nil:
		return nil
	case !nearest.isBlock && nearest.arg.keepsKeys():
		return slices.Concat(nearest.from, rest)
	case !nearest.isBlock:
		return nearest.from
	}
	// A list, or an object that is no block in Terraform, goes by the first argument that fills it.
	if len(rest) > len(parsePath(nearest.arg.Within)) {
		for _, step := range t {
			if hasPrefix(step.at, property) && len(step.from) > len(nearest.from) {
				return step.from[:len(nearest.from)+1]
			}
		}
	}
	return slices.Concat(nearest.from, nearest.arg.argumentPath(rest))
}

// translates reports whether a property holds CloudFormation's word for what the user wrote.
func (t trace) translates(property document.Path) bool {
	return slices.ContainsFunc(t, func(step step) bool {
		return !step.isBlock && slices.Equal(step.at, property) && (step.arg.Values != nil || step.arg.As == "grants")
	})
}

// rekey turns a map by native path into one by property.
func (t trace) rekey(native map[string][]string) map[string][]string {
	if len(native) == 0 {
		return nil
	}
	projected := map[string][]string{}
	leaves := map[string][]step{}
	for _, step := range t {
		if step.isBlock {
			continue
		}
		leaves[step.from.String()] = append(leaves[step.from.String()], step)
		for length := range step.from {
			if parts, isListed := native[step.from[:length+1].String()]; isListed {
				projected[step.at.String()] = parts
			}
		}
	}
	// What is left lies inside a leaf, such as one variable of a map.
	for key, parts := range native {
		for end := strings.LastIndexByte(key, '.'); end > 0; end = strings.LastIndexByte(key[:end], '.') {
			for _, leaf := range leaves[key[:end]] {
				if leaf.arg.keepsKeys() {
					projected[leaf.at.String()+key[end:]] = parts
				}
			}
		}
	}
	return projected
}

// keepsKeys reports whether paths inside the value mean the same before and after conversion.
func (a *argument) keepsKeys() bool {
	return a.Key == "" && a.Wrap == "" && !a.isBlock() && (a.As == "" || a.As == "json")
}

// argumentPath names the argument of a block that would set a property which is not there.
func (a *argument) argumentPath(property document.Path) document.Path {
	if path, isListed := a.listedPath(property); isListed {
		return path
	}
	within := parsePath(a.Within)
	if len(property) <= len(within) || !hasPrefix(property, within) {
		return nil
	}
	name, isName := property[len(within)].(string)
	if !isName {
		return a.argumentPath(property[1:])
	}
	return a.child(snakeCase(name)).enter(property[len(within)+1:])
}

func (a *argument) listedPath(property document.Path) (document.Path, bool) {
	var inside *argument
	for _, listed := range a.Arguments {
		switch {
		case listed.isDropped || listed.Key != "":
		case listed.To == dissolve && hasPrefix(property, listed.steps):
			if path, isListed := listed.listedPath(property[len(listed.steps):]); isListed {
				return slices.Concat(document.Path{listed.name, 0}, path), true
			}
		case hasPrefix(property, listed.steps):
			return listed.enter(property[len(listed.steps):]), true
		case inside == nil && hasPrefix(listed.steps, property) && len(property) > len(parsePath(a.Within)):
			inside = listed
		}
	}
	if inside != nil {
		return document.Path{inside.name}, true
	}
	return nil, false
}

// enter returns the argument's name, followed by the native path of what lies further in.
func (a *argument) enter(rest document.Path) document.Path {
	switch {
	case len(rest) > 0 && a.keepsKeys():
		return slices.Concat(document.Path{a.name}, rest)
	case len(rest) == 0 || !a.isBlock() || a.By != "":
		return document.Path{a.name}
	case a.mirrors:
		return slices.Concat(document.Path{a.name}, a.argumentPath(rest))
	case isIndex(rest[0]):
		return slices.Concat(document.Path{a.name, rest[0]}, a.argumentPath(rest[1:]))
	}
	return slices.Concat(document.Path{a.name, 0}, a.argumentPath(rest))
}

// propertyPath translates a native path as far as it can without values: up to the first list.
// An argument that has no property keeps its own name.
func (a *argument) propertyPath(native document.Path) document.Path {
	var path document.Path
	for _, step := range native {
		name, isName := step.(string)
		if !isName {
			continue
		}
		if a = a.child(name); a.isDropped {
			break
		}
		path = append(path, a.steps...)
		if !a.isBlock() || a.repeats() || a.By != "" {
			break
		}
	}
	if len(path) == 0 {
		return native
	}
	return path
}

func hasPrefix(path, prefix document.Path) bool {
	return len(path) >= len(prefix) && slices.Equal(path[:len(prefix)], prefix)
}

func isIndex(step any) bool {
	_, isIndex := step.(int)
	return isIndex
}
