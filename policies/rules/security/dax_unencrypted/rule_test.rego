package rules.security.dax_unencrypted_test

import data.guard.testing
import data.rules.security.dax_unencrypted as rule

_verdict(properties) := verdict if {
	cluster := testing.resource("cluster", "AWS::DAX::Cluster", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([cluster])
}

test_off if _verdict({"SSESpecification": {"SSEEnabled": false}}) == {"fail": {"cluster.SSESpecification.SSEEnabled"}}

test_on if _verdict({"SSESpecification": {"SSEEnabled": true}}) == {}

test_omitted if _verdict({}) == {"fail": {"cluster.SSESpecification.SSEEnabled"}}

test_unknown if object.keys(_verdict({"SSESpecification": {"SSEEnabled": testing.unknown}})) == {"unknown"}
