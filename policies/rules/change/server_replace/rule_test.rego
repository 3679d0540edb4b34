package rules.change.server_replace_test

import data.guard.internal.change_test as fixture
import data.guard.testing
import data.rules.change.server_replace as rule

_verdict(doc) := testing.verdict(found, doc) if {
	found := rule.deny with input as doc
}

_with(type, action) := _verdict(fixture.one(type, action, {}))

test_replaced[type] if {
	some type in ["AWS::EC2::Instance", "AWS::EKS::Cluster", "AWS::EKS::Nodegroup", "OS::Nova::Server"]
	_with(type, "replace") == "fail"
}

test_other_actions[action] if {
	some action in ["update", "rebuild", "delete"]
	_with("OS::Nova::Server", action) == "pass"
}

test_other_type if _with("AWS::EC2::LaunchTemplate", "replace") == "pass"
