package rules.security.redshift_unencrypted_test

import data.guard.testing
import data.rules.security.redshift_unencrypted as rule

_verdict(properties) := verdict if {
	cluster := testing.resource("cluster", "AWS::Redshift::Cluster", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([cluster])
}

test_off if _verdict({"Encrypted": false}) == {"fail": {"cluster.Encrypted"}}

test_on if _verdict({"Encrypted": true}) == {}

test_omitted if _verdict({}) == {}

test_unknown if object.keys(_verdict({"Encrypted": testing.unknown})) == {"unknown"}
