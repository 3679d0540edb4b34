package rules.security.iam_user_policy_test

import data.guard.testing
import data.rules.security.iam_user_policy as rule

_verdict(resources) := verdict if {
	verdict := testing.grounds(rule.deny) with input as testing.document(resources)
}

_user(properties) := testing.resource("user", "AWS::IAM::User", properties)

test_managed if {
	_verdict([_user({"ManagedPolicyArns": [testing.ref("policy")]})]) == {"fail": {"user.ManagedPolicyArns"}}
}

test_inline if _verdict([_user({"Policies": [{"PolicyName": "read"}]})]) == {"fail": {"user.Policies"}}

test_separate if {
	user := _user({})
	policy := testing.resource("policy", "AWS::IAM::UserPolicy", {"UserName": testing.ref("user")})
	_verdict([user, policy]) == {"fail": {"user", "policy.UserName"}}
}

test_listed_by_a_policy if {
	user := _user({})
	policy := testing.resource("policy", "AWS::IAM::Policy", {"Users": [testing.ref("user")]})
	_verdict([user, policy]) == {"fail": {"policy.Users"}}
}

test_through_a_group if _verdict([_user({"Groups": ["staff"], "ManagedPolicyArns": []})]) == {}

test_perhaps_attached if object.keys(_verdict([_user({"ManagedPolicyArns": [testing.optional]})])) == {"unknown"}
