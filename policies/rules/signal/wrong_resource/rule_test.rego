package rules.signal.wrong_resource_test

import data.guard.internal.signal.fixture_test as f
import data.guard.testing
import data.rules.signal.wrong_resource as rule

_found(resources) := f.verdicts(found) if {
	found := rule.deny with input as testing.document(resources)
}

_signalling(name) := _found([f.group("G", f.waits({})), f.template("Template", [f.signal(name)])])

test_own_name if _signalling("G") == {}

test_other_case if _signalling("g") == {"G": "fail"}

test_launch_template if _signalling("Template") == {"G": "fail"}

test_unknown_is_undecided if _signalling("$name") == {"G": "undecided"}

test_no_signal_is_another_rule if _found([f.instance("A", ["start"], f.waits({}))]) == {}

test_signalled_by_another if {
	_found([f.instance("A", [f.signal("B")], f.waits({})), f.instance("B", [f.signal("A")], f.waits({}))]) == {}
}

test_name_that_a_transform_may_declare if {
	document := testing.document([f.instance("A", [f.signal("B")], {})])
	count(rule.deny) == 1 with input as document
	rule.deny == set() with input as object.union(document, {"facts": [{"kind": "open-scope", "details": {"scope": ""}}]})
}
