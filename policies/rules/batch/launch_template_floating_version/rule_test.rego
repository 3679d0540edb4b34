package rules.batch.launch_template_floating_version_test

import data.guard.internal.batch_test as fixture
import data.guard.testing
import data.rules.batch.launch_template_floating_version as rule

_verdict(doc) := testing.verdict(found, doc) if {
	found := rule.deny with input as doc
}

_with(version) := _verdict(fixture.alone({"LaunchTemplate": {"LaunchTemplateName": "shared", "Version": version}}))

test_floating if {
	every version in [null, "$Latest", "$Default"] {
		_with(version) == "fail"
	}
}

test_override if {
	specification := {"LaunchTemplateId": "lt-1", "Version": "3", "Overrides": [{"LaunchTemplateId": "lt-2"}]}
	_verdict(fixture.alone({"LaunchTemplate": specification})) == "fail"
}

test_number if _with("3") == "pass"

test_reference if _with(testing.attribute("template", "LatestVersionNumber")) == "pass"

test_no_template if _verdict(fixture.alone({})) == "pass"

test_parameter if _with({"$unknown": {"name": "Version"}}) == "unknown"
