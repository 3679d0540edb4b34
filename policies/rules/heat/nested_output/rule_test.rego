package rules.heat.nested_output_test

import data.guard.testing
import data.rules.heat.nested_output as rule

_blamed(kind, details) := testing.blamed(found) if {
	found := rule.deny with input as {"facts": [testing.fact("part", kind, details)]}
}

test_no_such_output if {
	_blamed("undeclared-output", {"name": "id", "template": "disk.yaml"}) == {"part"}
}

test_undeclared_resource_is_another_fault if {
	_blamed("undeclared", {"name": "disk", "via": "get_attr"}) == set()
}
