package rules.security.dms_public_test

import data.guard.testing
import data.rules.security.dms_public as rule

_verdict(properties) := verdict if {
	instance := testing.resource("instance", "AWS::DMS::ReplicationInstance", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([instance])
}

test_public if _verdict({"PubliclyAccessible": true}) == {"fail": {"instance.PubliclyAccessible"}}

test_private if _verdict({"PubliclyAccessible": false}) == {}

test_omitted if _verdict({}) == {"fail": {"instance.PubliclyAccessible"}}

test_unknown if object.keys(_verdict({"PubliclyAccessible": testing.unknown})) == {"unknown"}
