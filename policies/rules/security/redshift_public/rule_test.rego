package rules.security.redshift_public_test

import data.guard.testing
import data.rules.security.redshift_public as rule

_verdict(properties) := verdict if {
	cluster := testing.resource("cluster", "AWS::Redshift::Cluster", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([cluster])
}

test_public if _verdict({"PubliclyAccessible": true}) == {"fail": {"cluster.PubliclyAccessible"}}

test_private if _verdict({"PubliclyAccessible": false}) == {}

test_omitted if _verdict({}) == {}

test_unknown if object.keys(_verdict({"PubliclyAccessible": testing.unknown})) == {"unknown"}
