package rules.security.iam_service_wildcard_test

import data.guard.testing
import data.rules.security.iam_service_wildcard as rule

_verdict(properties) := verdict if {
	policy := testing.resource("policy", "AWS::IAM::ManagedPolicy", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([policy])
}

_allow(statement) := {"PolicyDocument": {"Statement": object.union({"Effect": "Allow"}, statement)}}

test_whole_service if {
	properties := _allow({"Action": ["s3:GetObject", "sqs:*"], "Resource": testing.unknown})
	_verdict(properties) == {"fail": {"policy", "policy.PolicyDocument.Statement.Action.1"}}
}

test_everything_on_a_named_resource if {
	properties := _allow({"Action": "*", "Resource": testing.attribute("queue", "Arn")})
	_verdict(properties) == {"fail": {"policy", "policy.PolicyDocument.Statement.Action"}}
}

test_prefix if _verdict(_allow({"Action": "s3:Get*", "Resource": "*"})) == {}

test_left_to_the_admin_rule if _verdict(_allow({"Action": "*", "Resource": "*"})) == {}

test_omitted if _verdict({}) == {}

test_unknown_policy if object.keys(_verdict({"PolicyDocument": testing.unknown})) == {"unknown"}
