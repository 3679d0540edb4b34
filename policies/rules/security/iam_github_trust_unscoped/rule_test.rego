package rules.security.iam_github_trust_unscoped_test

import data.guard.testing
import data.rules.security.iam_github_trust_unscoped as rule

_verdict(resources) := verdict if {
	verdict := testing.grounds(rule.deny) with input as testing.document(resources)
}

_role(properties) := testing.resource("role", "AWS::IAM::Role", properties)

_github := "arn:aws:iam::111122223333:oidc-provider/token.actions.githubusercontent.com"

_sub := "token.actions.githubusercontent.com:sub"

_trust(provider, tests) := {"AssumeRolePolicyDocument": {"Statement": {
	"Effect": "Allow",
	"Principal": {"Federated": provider},
	"Condition": {"StringLike": tests},
}}}

test_no_subject if {
	_verdict([_role(_trust(_github, {}))]) == {"fail": {"role.AssumeRolePolicyDocument.Statement.Principal.Federated"}}
}

test_any_repository if {
	role := _role(_trust(_github, {_sub: "repo:*/*"}))
	_verdict([role]) == {"fail": {
		"role.AssumeRolePolicyDocument.Statement.Principal.Federated",
		"role.AssumeRolePolicyDocument.Statement.Condition.StringLike.token.actions.githubusercontent.com:sub",
	}}
}

test_audience_only if {
	role := _role(_trust(_github, {"token.actions.githubusercontent.com:aud": "sts.amazonaws.com"}))
	_verdict([role]) == {"fail": {"role.AssumeRolePolicyDocument.Statement.Principal.Federated"}}
}

test_provider_of_the_input if {
	role := _role(_trust(testing.ref("oidc"), {}))
	oidc := testing.resource("oidc", "AWS::IAM::OIDCProvider", {"Url": "https://token.actions.githubusercontent.com"})
	_verdict([role, oidc]) == {"fail": {"role.AssumeRolePolicyDocument.Statement.Principal.Federated"}}
}

test_one_organisation if _verdict([_role(_trust(_github, {_sub: ["repo:acme/*"]}))]) == {}

test_other_provider if _verdict([_role(_trust("cognito-identity.amazonaws.com", {}))]) == {}

test_unknown_subject if object.keys(_verdict([_role(_trust(_github, {_sub: testing.unknown}))])) == {"unknown"}

test_unknown_condition if object.keys(_verdict([_role(_trust(_github, testing.unknown))])) == {"unknown"}

test_omitted if _verdict([_role({})]) == {}
