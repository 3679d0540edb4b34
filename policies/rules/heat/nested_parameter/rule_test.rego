package rules.heat.nested_parameter_test

import data.guard.testing
import data.rules.heat.nested_parameter as rule

_blamed(kind, source, value) := testing.blamed(found) if {
	details := {
		"name": "size", "parameter": "disk/size", "template": "disk.yaml", "source": source,
		"constraints": [{"range": {"max": 500}}],
	}
	found := rule.deny with input as {
		"facts": [testing.fact("disk", kind, details)],
		"parameters": {"disk/size": {"name": "size", "type": "number", "value": value}},
	}
}

test_property_without_parameter if _blamed("undeclared-parameter", "caller", 1) == {"disk"}

test_parameter_omitted if _blamed("missing-parameter", "", testing.unknown) == {"disk"}

test_wrong_type if _blamed("mistyped-value", "caller", testing.unknown) == {"disk"}

test_constraint_broken if _blamed("constrained-value", "caller", 501) == {"disk"}

test_constraint_met if _blamed("constrained-value", "caller", 500) == set()

test_unknown_value if _blamed("constrained-value", "caller", testing.unknown) == set()

test_environment_is_another_fault if _blamed("constrained-value", "parameter_defaults", 501) == set()
