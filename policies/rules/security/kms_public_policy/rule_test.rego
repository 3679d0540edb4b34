package rules.security.kms_public_policy_test

import data.guard.testing
import data.rules.security.kms_public_policy as rule

_verdict(properties) := verdict if {
	key := testing.resource("key", "AWS::KMS::Key", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([key])
}

test_public if {
	properties := {"KeyPolicy": {"Statement": [{"Effect": "Allow", "Principal": {"AWS": "*"}}]}}
	_verdict(properties) == {"fail": {"key.KeyPolicy.Statement.0.Principal.AWS"}}
}

test_named_account if {
	_verdict({"KeyPolicy": {"Statement": [{"Effect": "Allow", "Principal": {"AWS": "111122223333"}}]}}) == {}
}

test_caller_is_pinned if {
	item := {"Effect": "Allow", "Principal": "*", "Condition": {"StringEquals": {"kms:CallerAccount": "111122223333"}}}
	statement := [item]
	policy := {"Statement": statement}
	properties := {"KeyPolicy": policy}
	_verdict(properties) == {}
}

test_omitted if _verdict({}) == {}

test_unknown if object.keys(_verdict({"KeyPolicy": testing.unknown})) == {"unknown"}
