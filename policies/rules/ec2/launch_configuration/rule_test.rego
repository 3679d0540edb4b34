package rules.ec2.launch_configuration_test

import data.guard.testing
import data.rules.ec2.launch_configuration as rule

_verdict(doc) := testing.verdict(found, doc) if {
	found := rule.deny with input as doc
}

_with(type) := _verdict(testing.document([testing.resource("launch", type, {"ImageId": testing.unknown})]))

test_configuration if _with("AWS::AutoScaling::LaunchConfiguration") == "fail"

test_template if _with("AWS::EC2::LaunchTemplate") == "pass"
