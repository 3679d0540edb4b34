package rules.signal.not_awaited_test

import data.guard.internal.signal.fixture_test as f
import data.guard.testing
import data.rules.signal.not_awaited as rule

_found(resources) := f.verdicts(found) if {
	found := rule.deny with input as testing.document(resources)
}

_with(attributes) := _found([f.instance("A", [f.signal("A")], attributes)])

test_no_policy if _with({}) == {"A": "fail"}

test_policy if _with(f.waits({})) == {}

test_count_of_zero if _with(f.waits({"Count": 0})) == {}

test_unknown_policy if _with({"CreationPolicy": testing.optional}) == {}

test_handle if {
	_found([f.instance("A", ["cfn-signal @Handle"], {}), f.handle]) == {"A": "fail"}
	_found([f.instance("A", ["cfn-signal @Handle"], {}), f.handle, f.condition({})]) == {}
}

test_wrong_resource_reports_it if {
	_found([f.group("G", f.waits({})), f.template("Template", [f.signal("Template")])]) == {}
}
