package rules.security.ecs_public_ip_test

import data.guard.testing
import data.rules.security.ecs_public_ip as rule

_verdict(properties) := verdict if {
	service := testing.resource("service", "AWS::ECS::Service", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([service])
}

test_enabled if {
	properties := {"NetworkConfiguration": {"AwsvpcConfiguration": {"AssignPublicIp": "ENABLED"}}}
	_verdict(properties) == {"fail": {"service.NetworkConfiguration.AwsvpcConfiguration.AssignPublicIp"}}
}

test_disabled if _verdict({"NetworkConfiguration": {"AwsvpcConfiguration": {"AssignPublicIp": "DISABLED"}}}) == {}

test_omitted if _verdict({}) == {}

test_unknown if {
	properties := {"NetworkConfiguration": {"AwsvpcConfiguration": {"AssignPublicIp": testing.unknown}}}
	object.keys(_verdict(properties)) == {"unknown"}
}
