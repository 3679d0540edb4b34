package rules.security.iam_public_trust_test

import data.guard.testing
import data.rules.security.iam_public_trust as rule

_verdict(properties) := verdict if {
	role := testing.resource("role", "AWS::IAM::Role", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([role])
}

test_public if {
	properties := {"AssumeRolePolicyDocument": {"Statement": [{"Effect": "Allow", "Principal": {"AWS": "*"}}]}}
	_verdict(properties) == {"fail": {"role.AssumeRolePolicyDocument.Statement.0.Principal.AWS"}}
}

test_named_account if {
	document := {"Statement": [{"Effect": "Allow", "Principal": {"AWS": "111122223333"}}]}
	properties := {"AssumeRolePolicyDocument": document}
	_verdict(properties) == {}
}

test_caller_is_pinned if {
	statement := [{"Effect": "Allow", "Principal": "*", "Condition": {"StringEquals": {"aws:PrincipalOrgID": "o-1"}}}]
	document := {"Statement": statement}
	properties := {"AssumeRolePolicyDocument": document}
	_verdict(properties) == {}
}

test_omitted if _verdict({}) == {}

test_unknown if object.keys(_verdict({"AssumeRolePolicyDocument": testing.unknown})) == {"unknown"}
