package rules.security.iam_access_key_test

import data.guard.testing
import data.rules.security.iam_access_key as rule

_verdict(properties) := verdict if {
	key := testing.resource("key", "AWS::IAM::AccessKey", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([key])
}

test_active if _verdict({"Status": "Active"}) == {"fail": {"key.Status"}}

test_inactive if _verdict({"Status": "Inactive"}) == {}

test_omitted if _verdict({}) == {"fail": {"key.Status"}}

test_unknown if object.keys(_verdict({"Status": testing.unknown})) == {"unknown"}
