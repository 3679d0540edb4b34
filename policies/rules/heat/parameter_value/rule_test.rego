package rules.heat.parameter_value_test

import data.guard.testing
import data.rules.heat.parameter_value as rule

_found(kind, source, parameter, constraint) := found if {
	details := {"name": "p", "parameter": "p", "source": source, "constraints": [constraint]}
	found := rule.deny with input as {
		"facts": [testing.fact("part", kind, details)],
		"parameters": {"p": object.union({"address": "p", "name": "p", "type": "string"}, parameter)},
	}
}

_breaks(value, constraint) if count(_found("constrained-value", "environment", {"value": value}, constraint)) == 1

test_allowed_values if {
	_breaks("c", {"allowed_values": ["a", "b"]})
	not _breaks("b", {"allowed_values": ["a", "b"]})
}

test_allowed_values_apply_to_each_known_item if {
	_breaks(["a", "c"], {"allowed_values": ["a", "b"]})
	not _breaks(["a", testing.unknown], {"allowed_values": ["a", "b"]})
}

test_pattern_must_match_the_whole_value if {
	_breaks("oslo12", {"allowed_pattern": `[a-z]+\d`})
	_breaks("ax", {"allowed_pattern": `a|b`})
	not _breaks("oslo1", {"allowed_pattern": `[a-z]+\d`})
}

test_patterns_that_python_reads_differently if {
	not _breaks("x", {"allowed_pattern": `(?=.*\d).+`})
	not _breaks("aa", {"allowed_pattern": `a{,3}`})
	not _breaks("tromsø", {"allowed_pattern": `\w+`})
}

test_range_is_inclusive if {
	_breaks(0, {"range": {"min": 1, "max": 5}})
	_breaks(5.5, {"range": {"max": 5}})
	not _breaks(5, {"range": {"min": 5, "max": 5}})
}

test_length if {
	_breaks("ab", {"length": {"min": 3}})
	_breaks({"a": 1, "b": 2}, {"length": {"max": 1}})
	not _breaks("øøø", {"length": {"max": 3}})
	not _breaks([testing.optional], {"length": {"min": 2}})
}

test_modulo if {
	_breaks(4, {"modulo": {"step": 2, "offset": 1}})
	not _breaks(-3, {"modulo": {"step": 2, "offset": 1}})
	not _breaks(4, {"modulo": {"step": 0, "offset": 1}})
}

test_overridden_default if {
	found := _found("constrained-value", "default", {"value": "a", "default": "c"}, {"allowed_values": ["a"]})
	testing.blamed(found) == {"part"}
}

test_hidden_value_is_not_shown if {
	some found in _found("mistyped-value", "environment", {"sensitive": true}, {})
	found.evidence[0].secret
}

test_unknown_type if testing.cited(_found("other", "", {"type": "integer"}, {})) == {["p", "type"]}

test_undeclared_in_environment if testing.blamed(_found("undeclared-parameter", "environment", {}, {})) == {"part"}

test_callers_value_is_another_fault if _found("mistyped-value", "caller", {}, {}) == set()
