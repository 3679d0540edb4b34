package rules.security.cloudtrail_no_kms_key_test

import data.guard.testing
import data.rules.security.cloudtrail_no_kms_key as rule

_verdict(properties) := verdict if {
	trail := testing.resource("trail", "AWS::CloudTrail::Trail", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([trail])
}

test_omitted if _verdict({}) == {"fail": {"trail.KMSKeyId"}}

test_set if _verdict({"KMSKeyId": "alias/audit"}) == {}

test_set_to_an_unknown if _verdict({"KMSKeyId": testing.unknown}) == {}

test_perhaps_set if object.keys(_verdict({"KMSKeyId": testing.optional})) == {"unknown"}
