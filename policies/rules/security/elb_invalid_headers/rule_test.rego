package rules.security.elb_invalid_headers_test

import data.guard.testing
import data.rules.security.elb_invalid_headers as rule

_verdict(properties) := verdict if {
	balancer := testing.resource("balancer", "AWS::ElasticLoadBalancingV2::LoadBalancer", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([balancer])
}

test_off if {
	attributes := [{"Key": "routing.http.drop_invalid_header_fields.enabled", "Value": "false"}]
	properties := {"LoadBalancerAttributes": attributes}
	_verdict(properties) == {"fail": {"balancer.LoadBalancerAttributes.0.Value"}}
}

test_on if {
	attributes := [{"Key": "routing.http.drop_invalid_header_fields.enabled", "Value": "true"}]
	properties := {"LoadBalancerAttributes": attributes}
	_verdict(properties) == {}
}

test_omitted if {
	properties := {"LoadBalancerAttributes": [{"Key": "idle_timeout.timeout_seconds", "Value": testing.unknown}]}
	cited := "balancer.LoadBalancerAttributes.routing.http.drop_invalid_header_fields.enabled"
	_verdict(properties) == {"fail": {cited}}
}

test_network if _verdict({"Type": "network"}) == {}

test_unknown if object.keys(_verdict({"LoadBalancerAttributes": testing.unknown})) == {"unknown"}
