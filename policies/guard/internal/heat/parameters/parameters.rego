# METADATA
# title: Values that break a Heat parameter's type or constraints
package guard.internal.heat.parameters

import data.guard
import data.guard.internal.heat

# METADATA
# description: The parameter types that Heat has.
types := {"string", "number", "boolean", "json", "comma_delimited_list"}

_wording := {
	"default": "the default of parameter %s",
	"parameter_defaults": "the value that parameter_defaults gives parameter %s",
	"environment": "the value that the environment gives parameter %s",
	"command line": "the value given for parameter %s",
	"caller": "the value passed for parameter %s",
}

# METADATA
# description: The findings about values from the given sources, which are the keys of `_wording`.
findings(sources) := mistyped | constrained if {
	mistyped := {_finding(fact, sprintf("is not of type %s", [input.parameters[fact.details.parameter].type])) |
		some fact in guard.facts("mistyped-value")
		fact.details.source in sources
	}
	constrained := {_finding(fact, sprintf("breaks its %s constraint", [kind])) |
		some fact in guard.facts("constrained-value")
		fact.details.source in sources
		value := input.parameters[fact.details.parameter][_field(fact.details)]
		some constraint in fact.details.constraints
		some kind, terms in constraint
		_breaks(kind, terms, value)
	}
}

_field(details) := "default" if details.source == "default"

else := "value"

_finding(fact, fault) := heat.file_finding(fact, concat(" ", [subject, fault]), _evidence(fact)) if {
	subject := sprintf(_wording[fact.details.source], [fact.details.name])
}

# The fact's line spells the value, so a confidential one is cited through its parameter.
_evidence(fact) := array.concat(holder, [entry]) if {
	parameter := input.parameters[fact.details.parameter]
	_confidential(parameter)
	holder := [[resource] | resource := input.resources[fact.resource]]
	entry := guard.settled(guard.secret([parameter, _field(fact.details)]))
} else := [[fact]]

_confidential(parameter) if parameter.sensitive

_confidential(parameter) if heat.secret_name(parameter.name)

_breaks("allowed_values", terms, value) if {
	is_array(terms)
	some item in _items(value)
	not is_object(item)
	not item in terms
}

_breaks("allowed_pattern", terms, value) if {
	is_string(terms)
	is_string(value)
	regex.is_valid(terms)
	not _needs_unicode_classes(terms, value)

	# Python reads {,3} as {0,3}.
	whole := concat("", [`^(?:`, replace(terms, "{,", "{0,"), `)$`])
	regex.is_valid(whole)
	not regex.match(whole, value)
}

_breaks("range", terms, value) if {
	is_number(value)
	_outside(terms, value)
}

_breaks("length", terms, value) if {
	type_name(value) in {"string", "array", "object"}
	not _open_ended(value)
	_outside(terms, count(value))
}

_breaks("modulo", terms, value) if {
	is_number(value)
	step := guard.number(terms.step)
	step != 0
	steps := (value - guard.number(terms.offset)) / step
	steps != floor(steps)
}

_items(value) := value if is_array(value)

else := [value]

# Python's classes take in all of Unicode, and Go's only ASCII.
_needs_unicode_classes(pattern, value) if {
	regex.match(`\\[wdsb]`, pattern)
	regex.match(`[^[:ascii:]]`, value)
}

_open_ended(value) if {
	some item in value
	item["$unknown"].optional
}

_outside(bounds, n) if n < guard.number(bounds.min)

_outside(bounds, n) if n > guard.number(bounds.max)
