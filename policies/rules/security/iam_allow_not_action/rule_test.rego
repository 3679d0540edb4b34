package rules.security.iam_allow_not_action_test

import data.guard.testing
import data.rules.security.iam_allow_not_action as rule

_verdict(properties) := verdict if {
	policy := testing.resource("policy", "AWS::IAM::ManagedPolicy", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([policy])
}

_allow(statement) := {"PolicyDocument": {"Statement": object.union({"Effect": "Allow"}, statement)}}

test_allowed if {
	properties := _allow({"NotAction": "iam:*", "Resource": "*"})
	_verdict(properties) == {"fail": {"policy", "policy.PolicyDocument.Statement.NotAction"}}
}

test_denied if _verdict(_allow({"Effect": "Deny", "NotAction": "iam:*", "Resource": "*"})) == {}

test_listed_actions if _verdict(_allow({"Action": "s3:GetObject", "Resource": "*"})) == {}

test_unknown_policy if object.keys(_verdict({"PolicyDocument": testing.unknown})) == {"unknown"}
