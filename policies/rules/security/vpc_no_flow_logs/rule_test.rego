package rules.security.vpc_no_flow_logs_test

import data.guard.testing
import data.rules.security.vpc_no_flow_logs as rule

_verdict(resources) := verdict if {
	verdict := testing.grounds(rule.deny) with input as testing.document(resources)
}

_vpc(properties) := testing.resource("vpc", "AWS::EC2::VPC", properties)

test_no_flow_log if _verdict([_vpc({})]) == {"fail": {"vpc"}}

test_logged if {
	_verdict([_vpc({}), testing.resource("log", "AWS::EC2::FlowLog", {"ResourceId": testing.ref("vpc")})]) == {}
}

test_another_is_logged if {
	_verdict([_vpc({}), testing.resource("log", "AWS::EC2::FlowLog", {"ResourceId": "vpc-1"})]) == {"fail": {"vpc"}}
}

test_unknown_is_logged if {
	vpc := _vpc({})
	log := testing.resource("log", "AWS::EC2::FlowLog", {"ResourceId": testing.unknown})
	object.keys(_verdict([vpc, log])) == {"unknown"}
}

test_unknown_among_others if {
	vpc := _vpc({})
	log := testing.resource("log", "AWS::EC2::FlowLog", {"ResourceId": {"$unknown": {"among": ["other"]}}})
	_verdict([vpc, log]) == {"fail": {"vpc"}}
}
