package rules.security.iam_admin_attached_test

import data.guard.testing
import data.rules.security.iam_admin_attached as rule

_verdict(properties) := verdict if {
	role := testing.resource("role", "AWS::IAM::Role", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([role])
}

test_administrator if {
	properties := {"ManagedPolicyArns": ["arn:aws:iam::aws:policy/AdministratorAccess"]}
	_verdict(properties) == {"fail": {"role.ManagedPolicyArns.0"}}
}

test_unknown_partition if {
	arns := [{"$unknown": {"pieces": ["arn:", testing.unknown, ":iam::aws:policy/IAMFullAccess"]}}]
	properties := {"ManagedPolicyArns": arns}
	_verdict(properties) == {"fail": {"role.ManagedPolicyArns.0"}}
}

test_longer_name if _verdict({"ManagedPolicyArns": ["arn:aws:iam::aws:policy/AdministratorAccess-Amplify"]}) == {}

test_own_policy if {
	properties := {"ManagedPolicyArns": ["arn:aws:iam::111122223333:policy/AdministratorAccess", testing.ref("policy")]}
	_verdict(properties) == {}
}

test_omitted if _verdict({}) == {}

test_unknown if object.keys(_verdict({"ManagedPolicyArns": testing.unknown})) == {"unknown"}
