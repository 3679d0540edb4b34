package stack

import (
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/guard/guard/inputs/document"
	"github.com/guard/guard/inputs/heat/internal/functions"
	"github.com/guard/guard/inputs/heat/internal/hot"
	"github.com/guard/guard/inputs/internal/tree"
)

// evaluator computes the values in one part of a template.
type evaluator struct {
	*stack
	// holder is the address on which facts sit.
	holder string
	// user is the resource whose declaration is read, if it is one.
	user         *resource
	inProperties bool
	// uncertain is true under a condition that is not decided.
	uncertain bool
	// mayBeUnread is true in a branch of an `if` that is not decided.
	mayBeUnread bool
	// deciding is true inside a condition.
	deciding bool
}

// omitted is the result of an `if` that gives nothing: its property or item is left out.
type omitted struct{}

func unknown() *document.Unknown { return &document.Unknown{Optional: true} }

// value evaluates a node; one that is missing or omitted gives nil.
func (e evaluator) value(node *yaml.Node) any {
	if node == nil {
		return nil
	}
	if value := e.evaluate(node); value != (omitted{}) {
		return value
	}
	return nil
}

func (e evaluator) evaluate(node *yaml.Node) any {
	defer e.ascend()
	if !e.descend(e.at(node, node)) {
		return unknown()
	}
	if call, isCall := e.template.Version.Call(node); isCall {
		return e.call(node, call)
	}
	switch node.Kind {
	case yaml.SequenceNode:
		items := make([]any, 0, len(node.Content))
		for _, item := range node.Content {
			if value := e.evaluate(item); value != (omitted{}) {
				items = append(items, value)
			}
		}
		return items
	case yaml.MappingNode:
		entries := make(map[string]any, len(node.Content)/2)
		for key, entry := range tree.Pairs(node) {
			e.budget.Spend(0, len(key.Value))
			if value := e.evaluate(entry); value != (omitted{}) {
				entries[key.Value] = value
			}
		}
		return entries
	}
	return hot.Literal(node)
}

func (e evaluator) call(node *yaml.Node, call hot.Call) any {
	at := e.at(call.Key, call.Args)
	form, added := call.Form()
	e.needsVersion(added, form, at)
	if call.Name == "if" {
		return e.choose(node, call.Args)
	}
	args := e.value(call.Args)
	if call.Removed != "" && call.Removed <= e.template.Version {
		e.note("removed-function", e.holder, at, details{"name": call.Name, "removed_in": string(call.Removed)})
		return unknown()
	}
	e.noteReplacedAttribute(call)
	result := e.apply(at, args)
	if e.budget.Weigh(result); !e.proceed(at) {
		return unknown()
	}
	return result
}

func (e evaluator) apply(call hot.Entry, args any) any {
	switch call.Name() {
	case "get_param":
		return e.getParam(call, args)
	case "get_resource":
		return e.getResource(call, args)
	case "get_attr":
		return e.getAttr(call, args)
	case "get_file":
		return e.getFile(call, args)
	case "Ref":
		if name, _ := args.(string); e.named[name] != nil {
			return e.getResource(call, args)
		}
		return e.getParam(call, args)
	}
	result := functions.Apply(e.budget, call.Name(), args)
	if e.budget.Err() == nil {
		e.secrets.derive(args, result)
	}
	return result
}

// choose evaluates `if`. Under a condition that is not decided it reads both branches.
func (e evaluator) choose(node, args *yaml.Node) any {
	if args.Kind != yaml.SequenceNode || len(args.Content) < 2 || len(args.Content) > 3 {
		return unknown()
	}
	branches := [2]*yaml.Node{}
	copy(branches[:], args.Content[1:])
	taken := branches[0]
	switch e.decide(args.Content[0], "if") {
	case undecided:
		e.uncertain, e.mayBeUnread = true, true
		first, second := e.value(branches[0]), e.value(branches[1])
		if first != nil && functions.Equal(first, second) == true {
			return first
		}
		return unknown()
	case no:
		taken = branches[1]
	}
	var result any = omitted{}
	if taken != nil {
		result = e.evaluate(taken)
	}
	if result == (omitted{}) {
		taken = nil
	}
	e.branches[node] = taken
	return result
}

func (e evaluator) noteReplacedAttribute(call hot.Call) {
	if !e.inProperties || e.uncertain || !strings.HasPrefix(call.Name, "str_replace") {
		return
	}
	template := e.at(call.Key, call.Args).Get("template")
	if inner, isCall := e.template.Version.Call(template.Value); isCall && inner.Name == "get_attr" {
		e.note("replace-on-attribute", e.holder, template, details{"function": call.Name})
	}
}

func (e evaluator) needsVersion(needed hot.Version, feature string, at hot.Entry) {
	if needed > e.template.Version {
		e.note("newer-feature", e.holder, at, details{
			"feature": feature, "needs": string(needed), "version": string(e.template.Version),
		})
	}
}

func (s *stack) at(key, value *yaml.Node) hot.Entry {
	return hot.Entry{File: s.template.File, Key: key, Value: value}
}
