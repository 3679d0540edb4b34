// Package references follows what a plan's expressions mention, through variables and module
// outputs, to the resources behind them. A mention is not an equality, so it claims little.
package references

import (
	"slices"

	tfjson "github.com/hashicorp/terraform-json"

	"github.com/guard/guard/inputs/document"
	"github.com/guard/guard/inputs/terraform/internal/plan"
)

// maxTraced keeps the cost linear: what mentions more than this may mention anything.
const maxTraced = 128

// Tracer answers questions about one plan. It is not safe for concurrent use.
type Tracer struct {
	plan   *plan.Plan
	traces map[place]*trace
	needs  map[place]*needs
	texts  map[any][]string
	// spelled reports whether the source, if there is any, has a text as a literal.
	spelled  func(text string) bool
	suspects *suspects
}

// place is an expression, or the name of one, in one instance of its module.
type place struct {
	module *plan.Module
	what   any
}

type (
	localName    string
	callName     string
	variableName string
)

// New returns a tracer. Spelled reports whether the source has a text as a literal.
func New(p *plan.Plan, spelled func(text string) bool) *Tracer {
	return &Tracer{plan: p, traces: map[place]*trace{}, needs: map[place]*needs{}, texts: map[any][]string{}, spelled: spelled}
}

// trace is where the references of an expression end. It is not changed once made.
type trace struct {
	attributes []attribute
	// groups are mentioned without saying which instance is meant.
	groups []*plan.Group
	// constants counts the known variables mentioned, and constant is the value of one.
	constants int
	constant  any
	nullable  bool
	// secrets are the values given at run time to the sensitive variables mentioned.
	secrets []*tfjson.PlanVariable
	// mixed is true when something else has a say, such as count.index.
	mixed bool
	// partial is true when only a part of what is mentioned is used.
	partial bool
	// opaque is true when anything at all may be mentioned, as through a local.
	opaque bool
}

// attribute is a value of one instance, or the whole instance when the path is empty.
type attribute struct {
	instance *plan.Instance
	path     document.Path
}

func (a attribute) planned() plan.Value {
	return a.instance.After.At(a.path)
}

func (a attribute) unknown() *document.Unknown {
	return &document.Unknown{Resource: a.instance.Address, Attribute: a.path.String()}
}

func (tr *trace) add(other *trace) {
	own := tr.attributes
	for _, next := range other.attributes {
		same := func(a attribute) bool { return a.instance == next.instance && slices.Equal(a.path, next.path) }
		if !slices.ContainsFunc(own, same) {
			tr.attributes = append(tr.attributes, next)
		}
	}
	tr.groups, tr.secrets = union(tr.groups, other.groups), union(tr.secrets, other.secrets)
	if other.constants > 0 {
		tr.constants, tr.constant = min(2, tr.constants+other.constants), other.constant
	}
	tr.nullable, tr.mixed = tr.nullable || other.nullable, tr.mixed || other.mixed
	tr.partial, tr.opaque = tr.partial || other.partial, tr.opaque || other.opaque
	if len(tr.attributes)+len(tr.groups) > maxTraced {
		tr.attributes, tr.groups, tr.opaque = nil, nil, true
	}
}

// union joins two lists, neither of which has repeats.
func union[T comparable](list, more []T) []T {
	own := list
	for _, item := range more {
		if !slices.Contains(own, item) {
			list = append(list, item)
		}
	}
	return list
}

func (tr *trace) isPlain() bool {
	return len(tr.groups) == 0 && !tr.mixed && !tr.partial && !tr.opaque
}

// namesOnlyAttributes reports whether all that is mentioned is attributes of single instances.
func (tr *trace) namesOnlyAttributes() bool {
	isWhole := func(a attribute) bool { return len(a.path) == 0 }
	return tr.isPlain() && tr.constants == 0 && len(tr.attributes) > 0 && !slices.ContainsFunc(tr.attributes, isWhole)
}

// soleConstant returns the value of the variable that is all that is mentioned.
func (tr *trace) soleConstant() (any, bool) {
	return tr.constant, tr.isPlain() && tr.constants == 1 && len(tr.attributes) == 0
}

// into narrows a trace to the part of the value that a path leads to.
func (tr *trace) into(path document.Path) *trace {
	if len(path) == 0 {
		return tr
	}
	narrowed := *tr
	constant, isConstant := tr.soleConstant()
	switch {
	case isConstant && path.In(constant) != nil:
		narrowed.constant = path.In(constant)
	case tr.isPlain() && tr.constants == 0 && len(tr.attributes) == 1 && tr.attributes[0].leadsTo(path):
		narrowed.attributes = []attribute{{tr.attributes[0].instance, slices.Concat(tr.attributes[0].path, path)}}
	default:
		// A key that a constant lacks may have a default in the variable's type.
		narrowed.partial, narrowed.nullable = true, tr.nullable || isConstant
	}
	return &narrowed
}

// leadsTo reports whether the attribute is an object that a path can go on into.
func (a attribute) leadsTo(path document.Path) bool {
	key, _ := path[0].(string)
	return a.planned().Has(key)
}

func constantTrace(value any) *trace {
	return &trace{constants: 1, constant: value, nullable: value == nil}
}
