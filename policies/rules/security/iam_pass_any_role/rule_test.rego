package rules.security.iam_pass_any_role_test

import data.guard.testing
import data.rules.security.iam_pass_any_role as rule

_verdict(properties) := verdict if {
	policy := testing.resource("policy", "AWS::IAM::ManagedPolicy", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([policy])
}

_allow(statement) := {"PolicyDocument": {"Statement": object.union({"Effect": "Allow"}, statement)}}

_condition := {"StringEquals": {"iam:PassedToService": "ec2.amazonaws.com"}}

test_named_action if {
	properties := _allow({"Action": ["iam:GetRole", "iam:PassRole"], "Resource": "*"})
	_verdict(properties) == {"fail": {
		"policy",
		"policy.PolicyDocument.Statement.Action.1",
		"policy.PolicyDocument.Statement.Resource",
	}}
}

test_wildcard_pattern if {
	properties := _allow({"Action": "iam:*", "Resource": "*"})
	_verdict(properties) == {"fail": {
		"policy",
		"policy.PolicyDocument.Statement.Action",
		"policy.PolicyDocument.Statement.Resource",
	}}
}

test_other_action if _verdict(_allow({"Action": "iam:GetRole", "Resource": "*"})) == {}

test_named_resource if {
	_verdict(_allow({"Action": "iam:PassRole", "Resource": testing.attribute("target", "Arn")})) == {}
}

test_with_a_condition if _verdict(_allow({"Action": "iam:PassRole", "Resource": "*", "Condition": _condition})) == {}

test_left_to_the_admin_rule if _verdict(_allow({"Action": "*", "Resource": "*"})) == {}

test_unknown_resource if {
	object.keys(_verdict(_allow({"Action": "iam:PassRole", "Resource": testing.unknown}))) == {"unknown"}
}
