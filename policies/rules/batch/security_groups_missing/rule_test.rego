package rules.batch.security_groups_missing_test

import data.guard.internal.batch_test as fixture
import data.guard.testing
import data.rules.batch.security_groups_missing as rule

_verdict(doc) := testing.verdict(found, doc) if {
	found := rule.deny with input as doc
}

test_no_template if _verdict(fixture.alone({})) == "fail"

test_fargate if _verdict(fixture.alone({"Type": "FARGATE", "SecurityGroupIds": []})) == "fail"

test_template_without_groups if _verdict(fixture.pair({}, {"NetworkInterfaces": [{}]})) == "fail"

test_own_groups if _verdict(fixture.alone({"SecurityGroupIds": testing.unknown})) == "pass"

test_template_gives_groups if {
	_verdict(fixture.pair({}, {"SecurityGroupIds": ["sg-1"]})) == "pass"
	_verdict(fixture.pair({}, {"NetworkInterfaces": [{"Groups": ["sg-1"]}]})) == "pass"
}

test_template_outside_the_input if _verdict(fixture.alone({"LaunchTemplate": {"LaunchTemplateName": "x"}})) == "pass"

test_on_eks if {
	on_eks := object.union(fixture.environment("a", {}), {"properties": {"EksConfiguration": {"EksClusterArn": "x"}}})
	_verdict(testing.document([on_eks])) == "pass"
}

test_maybe_set if _verdict(fixture.pair({}, {"NetworkInterfaces": testing.optional})) == "unknown"
