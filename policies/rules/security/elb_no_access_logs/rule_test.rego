package rules.security.elb_no_access_logs_test

import data.guard.testing
import data.rules.security.elb_no_access_logs as rule

_verdict(resources) := verdict if {
	verdict := testing.grounds(rule.deny) with input as testing.document(resources)
}

_balancer(properties) := testing.resource("balancer", "AWS::ElasticLoadBalancingV2::LoadBalancer", properties)

test_off if {
	balancer := _balancer({"LoadBalancerAttributes": [{"Key": "access_logs.s3.enabled", "Value": "false"}]})
	_verdict([balancer]) == {"fail": {"balancer.LoadBalancerAttributes.0.Value"}}
}

test_on if _verdict([_balancer({"LoadBalancerAttributes": [{"Key": "access_logs.s3.enabled", "Value": "true"}]})]) == {}

test_omitted if {
	_verdict([_balancer({"Type": "network"})]) == {"fail": {"balancer.LoadBalancerAttributes.access_logs.s3.enabled"}}
}

test_gateway if _verdict([_balancer({"Type": "gateway"})]) == {}

test_classic_omitted if {
	classic := testing.resource("classic", "AWS::ElasticLoadBalancing::LoadBalancer", {})
	_verdict([classic]) == {"fail": {"classic.AccessLoggingPolicy.Enabled"}}
}

test_classic_on if {
	given := {"AccessLoggingPolicy": {"Enabled": true}}
	classic := testing.resource("classic", "AWS::ElasticLoadBalancing::LoadBalancer", given)
	_verdict([classic]) == {}
}

test_unknown if {
	balancer := _balancer({"LoadBalancerAttributes": [{"Key": "access_logs.s3.enabled", "Value": testing.unknown}]})
	object.keys(_verdict([balancer])) == {"unknown"}
}
