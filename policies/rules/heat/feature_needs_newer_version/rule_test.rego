package rules.heat.feature_needs_newer_version_test

import data.guard.testing
import data.rules.heat.feature_needs_newer_version as rule

_blamed(kind, details) := testing.blamed(found) if {
	found := rule.deny with input as {"facts": [testing.fact("part", kind, details)]}
}

test_too_new if {
	_blamed("newer-feature", {"feature": "the function if", "needs": "2016-10-14"}) == {"part"}
}

test_removed_function_is_another_fault if {
	_blamed("removed-function", {"name": "Ref", "removed_in": "2014-10-16"}) == set()
}
