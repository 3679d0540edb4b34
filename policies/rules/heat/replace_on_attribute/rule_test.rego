package rules.heat.replace_on_attribute_test

import data.guard.testing
import data.rules.heat.replace_on_attribute as rule

_blamed(kind, details) := testing.blamed(found) if {
	found := rule.deny with input as {"facts": [testing.fact("part", kind, details)]}
}

test_attribute_as_template if {
	_blamed("replace-on-attribute", {"function": "str_replace"}) == {"part"}
}

test_other_fact if {
	_blamed("undeclared", {"name": "nic", "via": "get_attr"}) == set()
}
