package rules.security.elb_weak_tls_test

import data.guard.testing
import data.rules.security.elb_weak_tls as rule

_verdict(properties) := verdict if {
	listener := testing.resource("listener", "AWS::ElasticLoadBalancingV2::Listener", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([listener])
}

test_omitted if _verdict({"Protocol": "HTTPS"}) == {"fail": {"listener.SslPolicy", "listener.Protocol"}}

test_old_policy if {
	properties := {"Protocol": "HTTPS", "SslPolicy": "ELBSecurityPolicy-2016-08"}
	_verdict(properties) == {"fail": {"listener.SslPolicy", "listener.Protocol"}}
}

test_down_to_1_1 if {
	properties := {"Protocol": "TLS", "SslPolicy": "ELBSecurityPolicy-TLS13-1-1-2021-06"}
	_verdict(properties) == {"fail": {"listener.SslPolicy", "listener.Protocol"}}
}

test_from_1_2 if _verdict({"Protocol": "HTTPS", "SslPolicy": "ELBSecurityPolicy-FS-1-2-Res-2020-10"}) == {}

test_tcp if _verdict({"Protocol": "TCP"}) == {}

test_unknown if object.keys(_verdict({"Protocol": "HTTPS", "SslPolicy": testing.unknown})) == {"unknown"}
