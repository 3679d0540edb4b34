package rules.security.opensearch_public_policy_test

import data.guard.testing
import data.rules.security.opensearch_public_policy as rule

_verdict(properties) := verdict if {
	domain := testing.resource("domain", "AWS::OpenSearchService::Domain", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([domain])
}

test_public if {
	properties := {"AccessPolicies": {"Statement": [{"Effect": "Allow", "Principal": "*"}]}}
	_verdict(properties) == {"fail": {"domain.AccessPolicies.Statement.0.Principal"}}
}

test_in_a_vpc if {
	properties := {
		"AccessPolicies": {"Statement": [{"Effect": "Allow", "Principal": "*"}]},
		"VPCOptions": {"SubnetIds": testing.unknown},
	}
	_verdict(properties) == {}
}

test_fine_grained_access if {
	properties := {
		"AccessPolicies": {"Statement": [{"Effect": "Allow", "Principal": "*"}]},
		"AdvancedSecurityOptions": {"Enabled": true},
	}
	_verdict(properties) == {}
}

test_named_account if {
	_verdict({"AccessPolicies": {"Statement": [{"Effect": "Allow", "Principal": {"AWS": "111122223333"}}]}}) == {}
}

test_omitted if _verdict({}) == {}

test_unknown if object.keys(_verdict({"AccessPolicies": testing.unknown})) == {"unknown"}

test_domain_outside_the_input_is_undecided if {
	properties := {"AccessPolicies": {"Statement": [{"Effect": "Allow", "Principal": "*"}]}}
	policy := testing.resource("policy", "aws_opensearch_domain_policy", properties)
	document := testing.document([object.union(policy, {"configures": "AWS::OpenSearchService::Domain"})])
	found := rule.deny with input as document
	testing.verdict(found, document) == "unknown"
}
