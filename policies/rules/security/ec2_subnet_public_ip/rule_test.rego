package rules.security.ec2_subnet_public_ip_test

import data.guard.testing
import data.rules.security.ec2_subnet_public_ip as rule

_verdict(properties) := verdict if {
	subnet := testing.resource("subnet", "AWS::EC2::Subnet", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([subnet])
}

test_on if _verdict({"MapPublicIpOnLaunch": true}) == {"fail": {"subnet.MapPublicIpOnLaunch"}}

test_off if _verdict({"MapPublicIpOnLaunch": false}) == {}

test_omitted if _verdict({}) == {}

test_unknown if object.keys(_verdict({"MapPublicIpOnLaunch": testing.unknown})) == {"unknown"}
