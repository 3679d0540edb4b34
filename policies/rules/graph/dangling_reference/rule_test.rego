package rules.graph.dangling_reference_test

import data.guard.testing
import data.rules.graph.dangling_reference as rule

_blamed(kind, details) := testing.blamed(found) if {
	fact := {"address": "fact", "kind": kind, "details": object.union({"name": "X", "via": "Ref"}, details)}
	found := rule.deny with input as {"facts": [fact]}
}

test_undeclared if _blamed("undeclared", {"maybe_declared": false}) == {"fact"}

test_transform_may_declare_it if _blamed("undeclared", {"maybe_declared": true}) == set()

test_switched_off if _blamed("switched-off", {}) == {"fact"}

test_other_fact if _blamed("absent", {}) == set()

test_branch_that_may_not_be_taken if {
	fact := testing.fact("a", "undeclared", {"name": "x", "via": "get_param", "undecided": true})
	some found in rule.deny with input as {"facts": [fact]}
	found.evidence[0].undecided
}
