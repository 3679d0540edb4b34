package references

import (
	"slices"
	"strings"

	"github.com/guard/guard/inputs/document"
	"github.com/guard/guard/inputs/terraform/internal/plan"
)

// argument is an expression that is no literal, or a part of its value.
type argument struct {
	placeless
	*trace
	name  string
	isNew bool
	// isInner is true for a part, which has to share the whole's references.
	isInner bool
}

func (a argument) Key(_ plan.Value, name string) plan.Setting {
	a.name, a.isInner = name, true
	return a
}

func (a argument) Items(planned plan.Value) []plan.Setting {
	settings := plan.Repeat(a.Key(planned, ""), planned)
	if a.isInner || !a.namesOnlyAttributes() {
		return settings
	}
	var gaps []int
	for i := range settings {
		if planned.Index(i).IsUnknown() {
			gaps = append(gaps, i)
		}
	}
	if pending := a.pending(); len(pending) == len(gaps) {
		for i, gap := range gaps {
			settings[gap] = argument{trace: &trace{attributes: pending[i : i+1]}, isNew: a.isNew}
		}
	}
	return settings
}

func (a argument) Given(planned plan.Value) plan.Certainty {
	constant, isConstant := a.soleConstant()
	switch {
	case planned.IsUnknown():
		return a.givenUnknown(planned)
	case planned.IsEmpty():
		return plan.No
	case a.isNew, a.namesOnlyAttributes(), isConstant && plan.SameValue(constant, planned.Known):
		return plan.Yes
	}
	// The expression may give null, and the value come from the state.
	return plan.Maybe
}

// givenUnknown tells a value that is not known yet from a null, which the provider fills in.
func (a argument) givenUnknown(planned plan.Value) plan.Certainty {
	value := a.Resolve(planned)
	unknown, isUnknown := value.(*document.Unknown)
	switch {
	case !isUnknown || unknown.Resource != "" || a.opaque:
	case a.constants+len(a.attributes) > 0 && len(a.groups)+len(a.pending()) == 0:
		return plan.No
	case a.constants > 0 || a.mixed:
		// A flag may choose between an attribute and null.
		return plan.Maybe
	}
	return plan.Presence(value)
}

func (a argument) Resolve(planned plan.Value) any {
	if constant, isConstant := a.soleConstant(); isConstant && constant == nil {
		return nil
	}
	pending := a.pending()
	// Beside the only unknown of a structure, known things feed its other parts.
	isSole := a.isInner && len(pending) == 1 && len(pending[0].path) > 0 && len(a.groups) == 0 && !a.partial && !a.opaque
	switch {
	case isSole && a.isList(planned):
		return listOf(pending, false)
	case isSole && !planned.IsMap():
		return pending[0].unknown()
	case a.isInner || !a.namesOnlyAttributes():
	case len(a.attributes) == 1 && a.attributes[0].planned().IsEmpty():
		return nil
	case a.isList(planned):
		return listOf(a.attributes, true)
	case len(a.attributes) == 1 && planned.IsMap() == a.attributes[0].planned().IsMap():
		return a.attributes[0].unknown()
	}
	among := a.among(pending)
	// With nothing unknown behind it, it is either null, which the provider fills in, or
	// the result of a function such as timestamp().
	mayBeNull := a.nullable || a.opaque || (len(among) == 0 && (a.constants > 0 || a.mixed))
	return &document.Unknown{Among: among, Optional: mayBeNull}
}

// isList also goes by the name, since a sensitive value does not show its shape.
func (a argument) isList(planned plan.Value) bool {
	return planned.IsList() || strings.HasSuffix(a.name, "_ids") || strings.HasSuffix(a.name, "_arns")
}

// pending returns the attributes that are not wholly known.
func (tr *trace) pending() []attribute {
	return slices.DeleteFunc(slices.Clone(tr.attributes), func(a attribute) bool { return a.planned().Unknown == nil })
}

func (tr *trace) among(pending []attribute) []string {
	if tr.opaque || len(pending)+len(tr.groups) == 0 {
		return nil
	}
	var among []string
	for _, mentioned := range tr.attributes {
		among = append(among, mentioned.instance.Address)
	}
	for _, group := range tr.groups {
		among = append(among, group.Address())
	}
	slices.Sort(among)
	return slices.Compact(among)
}

// listOf gives the unknown list that holds attributes. A literal beside them leaves no trace.
func listOf(attributes []attribute, mayBeComplete bool) any {
	if len(attributes) == 1 && attributes[0].planned().IsList() {
		return attributes[0].unknown()
	}
	var items []any
	var among []string
	isComplete := mayBeComplete
	for _, mentioned := range attributes {
		planned, last := mentioned.planned(), mentioned.path[len(mentioned.path)-1]
		switch {
		case planned.IsUnknown() && !planned.IsList() && !planned.IsMap():
			items = append(items, mentioned.unknown())
		case (last == "id" || last == "arn") && !planned.IsEmpty() && !planned.IsSensitive():
			items = append(items, planned.Known)
		}
		isComplete = isComplete && last == "id" && isInNewNetwork(mentioned.instance)
		among = union(among, []string{mentioned.instance.Address})
	}
	slices.Sort(among)
	if len(items) == 0 {
		return &document.Unknown{Among: among}
	}
	if !isComplete {
		items = append(items, &document.Unknown{Among: among, Optional: true})
	}
	return items
}

// isInNewNetwork reports whether this is a subnet or security group of a VPC that does not
// exist yet, so that no literal ID can stand beside it.
func isInNewNetwork(instance *plan.Instance) bool {
	declaration := instance.Group.Declaration
	if instance.IsData || declaration == nil || (instance.Type != "aws_subnet" && instance.Type != "aws_security_group") {
		return false
	}
	return instance.After.Key("vpc_id").IsUnknown() && len(plan.References(declaration.Expressions["vpc_id"])) > 0
}
