package rules.signal.wait_condition_test

import data.guard.internal.signal.fixture_test as f
import data.guard.testing
import data.rules.signal.wait_condition as rule

_found(resources) := f.verdicts(found) if {
	found := rule.deny with input as testing.document(resources)
}

_condition(properties, attributes) := f.resource("Wait", "AWS::CloudFormation::WaitCondition", properties, attributes)

test_either_form if {
	_found([f.handle, f.condition({})]) == {}
	_found([_condition({}, f.waits({}))]) == {}
}

test_both_forms if _found([_condition({"Count": 1}, f.waits({}))]) == {"Wait": "fail"}

test_timeout_omitted if _found([f.handle, _condition({"Handle": testing.ref("Handle")}, {})]) == {"Wait": "fail"}

test_other_resource if _found([f.instance("Handle", [], {}), f.condition({})]) == {"Wait": "fail"}

test_unknown_handle if _found([_condition({"Handle": testing.unknown, "Timeout": 1}, {})]) == {}
