package rules.heat.removed_function_test

import data.guard.testing
import data.rules.heat.removed_function as rule

_blamed(kind, details) := testing.blamed(found) if {
	found := rule.deny with input as {"facts": [testing.fact("part", kind, details)]}
}

test_removed if {
	_blamed("removed-function", {"name": "Ref", "removed_in": "2014-10-16"}) == {"part"}
}

test_newer_feature_is_another_fault if {
	_blamed("newer-feature", {"feature": "the function if", "needs": "2016-10-14"}) == set()
}
