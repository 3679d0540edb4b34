package rules.security.elb_http_listener_test

import data.guard.testing
import data.rules.security.elb_http_listener as rule

_verdict(properties) := verdict if {
	listener := testing.resource("listener", "AWS::ElasticLoadBalancingV2::Listener", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([listener])
}

test_forwards if {
	properties := {"Protocol": "HTTP", "DefaultActions": [{"TargetGroupArn": testing.ref("targets")}]}
	_verdict(properties) == {"fail": {"listener.Protocol"}}
}

test_redirects_to_https if {
	properties := {
		"Protocol": "HTTP",
		"DefaultActions": [{"Type": "redirect", "RedirectConfig": {"Protocol": "HTTPS"}}],
	}
	_verdict(properties) == {}
}

test_redirect_keeps_the_protocol if {
	properties := {
		"Protocol": "HTTP",
		"DefaultActions": [{"Type": "redirect", "RedirectConfig": {"Protocol": "#{protocol}"}}],
	}
	_verdict(properties) == {"fail": {"listener.Protocol"}}
}

test_https if _verdict({"Protocol": "HTTPS"}) == {}

test_omitted if _verdict({}) == {}

test_unknown_actions if object.keys(_verdict({"Protocol": "HTTP", "DefaultActions": testing.unknown})) == {"unknown"}
