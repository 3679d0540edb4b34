package rules.change.blast_radius_test

import data.guard.internal.change_test as fixture
import data.guard.testing
import data.rules.change.blast_radius as rule

_verdict(doc) := testing.verdict(found, doc) if {
	found := rule.deny with input as doc
}

_with(actions) := _verdict({"resources": {}, "params": {"max_destroyed": 2}, "changes": changes}) if {
	changes := [fixture.planned("AWS::SNS::Topic", action, {}) | some action in actions]
}

test_above_the_limit if _with(["delete", "replace", "delete"]) == "fail"

test_at_the_limit if _with(["delete", "replace", "create", "update", "forget", "no-op"]) == "pass"

test_no_changes if _with([]) == "pass"
