package stack

import (
	"go.yaml.in/yaml/v3"

	"github.com/guard/guard/inputs/heat/internal/functions"
	"github.com/guard/guard/inputs/heat/internal/hot"
)

// truth is ordered so that `and` is the minimum, `or` the maximum and `not` the negation.
type truth int

const (
	no truth = iota - 1
	undecided
	yes
)

func truthOf(value any) truth {
	switch value {
	case true:
		return yes
	case false:
		return no
	}
	return undecided
}

// condition is a named one. It is undecided while it is evaluated, which ends a loop of names.
type condition struct {
	definition *yaml.Node
	started    bool
	result     truth
}

func (s *stack) decideConditions() {
	s.conditions = make(map[string]*condition, len(s.template.Conditions))
	for _, entry := range s.template.Conditions {
		s.conditions[entry.Name()] = &condition{definition: entry.Value}
	}
	if section := s.template.Get("conditions"); section.Key != nil {
		evaluator{stack: s, holder: s.address}.needsVersion(hot.Newton, "the conditions section", section)
	}
	for _, entry := range s.template.Conditions {
		s.settle(s.conditions[entry.Name()])
	}
}

func (s *stack) settle(named *condition) truth {
	if !named.started {
		named.started = true
		named.result = evaluator{stack: s, holder: s.address}.decide(named.definition, "condition")
	}
	return named.result
}

// guardedBy decides the `condition` of a resource or an output.
func (e evaluator) guardedBy(entry hot.Entry) truth {
	guard := entry.Get("condition")
	if hot.IsNull(guard.Value) {
		return yes
	}
	result := e.decide(guard.Value, "condition")
	// What is switched off is not judged, unless nothing else would show that the file is too old.
	if result != no || len(e.conditions) == 0 {
		e.needsVersion(hot.Newton, "the key condition", guard)
	}
	return result
}

// decide evaluates a condition's name, a boolean or an expression. via is the key that holds it.
func (e evaluator) decide(node *yaml.Node, via string) truth {
	defer e.ascend()
	if !e.descend(e.at(node, node)) {
		return undecided
	}
	if node.Kind != yaml.ScalarNode {
		e.deciding = true
		return truthOf(e.operand(node, via))
	}
	name, isName := hot.Literal(node).(string)
	if !isName {
		return truthOf(hot.Literal(node))
	}
	if named := e.conditions[name]; named != nil {
		return e.settle(named)
	}
	at := e.at(&yaml.Node{Value: via, Line: node.Line, Column: node.Column}, node)
	e.noteUndeclared(at, name)
	return undecided
}

// operand evaluates a value in a condition, where equals, not, and and or are functions too.
func (e evaluator) operand(node *yaml.Node, via string) any {
	if node.Kind != yaml.MappingNode || len(node.Content) != 2 {
		return e.value(node)
	}
	e.budget.Spend(1, 0)
	call := e.at(node.Content[0], node.Content[1])
	var args []*yaml.Node
	if call.Value.Kind == yaml.SequenceNode {
		args = call.Value.Content
	}
	var result truth
	switch name := call.Name(); {
	case name == "equals" && len(args) == 2:
		return functions.Equal(e.operand(args[0], via), e.operand(args[1], via))
	case name == "not":
		result = -e.decide(call.Value, via)
	case name == "and" && len(args) > 0:
		result = yes
		for _, arg := range args {
			result = min(result, e.decide(arg, via))
		}
	case name == "or" && len(args) > 0:
		result = no
		for _, arg := range args {
			result = max(result, e.decide(arg, via))
		}
	case name == "yaql" && e.template.Version >= hot.Newton:
		// An older file is told so already, by the function itself.
		e.needsVersion(hot.Pike, "yaql in a condition", call)
		return e.value(node)
	default:
		return e.value(node)
	}
	if result == undecided {
		return unknown()
	}
	return result == yes
}
