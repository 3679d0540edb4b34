package rules.security.iam_admin_policy_test

import data.guard.testing
import data.rules.security.iam_admin_policy as rule

_verdict(properties) := verdict if {
	policy := testing.resource("policy", "AWS::IAM::ManagedPolicy", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([policy])
}

_allow(statement) := {"PolicyDocument": {"Statement": object.union({"Effect": "Allow"}, statement)}}

test_everything if {
	properties := _allow({"Action": "*", "Resource": ["*"]})
	_verdict(properties) == {"fail": {
		"policy",
		"policy.PolicyDocument.Statement.Action",
		"policy.PolicyDocument.Statement.Resource.0",
	}}
}

test_every_service_and_action if {
	properties := _allow({"Action": "*:*", "Resource": "*"})
	_verdict(properties) == {"fail": {
		"policy",
		"policy.PolicyDocument.Statement.Action",
		"policy.PolicyDocument.Statement.Resource",
	}}
}

test_beside_an_unknown if {
	properties := _allow({"Action": "*", "Resource": [testing.unknown, "*"]})
	_verdict(properties) == {"fail": {
		"policy",
		"policy.PolicyDocument.Statement.Action",
		"policy.PolicyDocument.Statement.Resource.1",
	}}
}

test_denied if _verdict(_allow({"Effect": "Deny", "Action": "*", "Resource": "*"})) == {}

test_named_resource if _verdict(_allow({"Action": "*", "Resource": testing.attribute("queue", "Arn")})) == {}

test_omitted if _verdict({}) == {}

test_unknown_policy if object.keys(_verdict({"PolicyDocument": testing.unknown})) == {"unknown"}
