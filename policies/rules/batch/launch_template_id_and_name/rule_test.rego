package rules.batch.launch_template_id_and_name_test

import data.guard.internal.batch_test as fixture
import data.guard.testing
import data.rules.batch.launch_template_id_and_name as rule

_verdict(doc) := testing.verdict(found, doc) if {
	found := rule.deny with input as doc
}

_with(name) := _verdict(fixture.alone({"LaunchTemplate": {"LaunchTemplateId": "lt-1", "LaunchTemplateName": name}}))

test_both if _with("shared") == "fail"

test_empty_name if _with("") == "pass"

test_no_template if _verdict(fixture.alone({})) == "pass"

test_maybe_both if _with(testing.optional) == "unknown"
