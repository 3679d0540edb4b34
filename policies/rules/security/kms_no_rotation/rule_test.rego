package rules.security.kms_no_rotation_test

import data.guard.testing
import data.rules.security.kms_no_rotation as rule

_verdict(properties) := verdict if {
	key := testing.resource("key", "AWS::KMS::Key", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([key])
}

test_off if {
	_verdict({"EnableKeyRotation": false, "KeySpec": "SYMMETRIC_DEFAULT"}) == {"fail": {"key.EnableKeyRotation"}}
}

test_on if _verdict({"EnableKeyRotation": true}) == {}

test_omitted if _verdict({}) == {"fail": {"key.EnableKeyRotation"}}

test_asymmetric if _verdict({"KeySpec": "RSA_2048"}) == {}

test_imported if _verdict({"Origin": "EXTERNAL"}) == {}

test_unknown_spec if object.keys(_verdict({"KeySpec": testing.unknown})) == {"unknown"}
