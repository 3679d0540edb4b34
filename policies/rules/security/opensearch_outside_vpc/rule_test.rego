package rules.security.opensearch_outside_vpc_test

import data.guard.testing
import data.rules.security.opensearch_outside_vpc as rule

_verdict(properties) := verdict if {
	domain := testing.resource("domain", "AWS::OpenSearchService::Domain", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([domain])
}

test_omitted if _verdict({}) == {"fail": {"domain.VPCOptions"}}

test_set if _verdict({"VPCOptions": {"SubnetIds": ["subnet-1"]}}) == {}

test_set_to_an_unknown if _verdict({"VPCOptions": testing.unknown}) == {}

test_perhaps_set if object.keys(_verdict({"VPCOptions": testing.optional})) == {"unknown"}
