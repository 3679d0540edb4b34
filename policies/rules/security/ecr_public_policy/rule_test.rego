package rules.security.ecr_public_policy_test

import data.guard.testing
import data.rules.security.ecr_public_policy as rule

_verdict(properties) := verdict if {
	repository := testing.resource("repository", "AWS::ECR::Repository", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([repository])
}

test_public if {
	properties := {"RepositoryPolicyText": {"Statement": [{"Effect": "Allow", "Principal": {"AWS": "*"}}]}}
	_verdict(properties) == {"fail": {"repository.RepositoryPolicyText.Statement.0.Principal.AWS"}}
}

test_named_account if {
	_verdict({"RepositoryPolicyText": {"Statement": [{"Effect": "Allow", "Principal": {"AWS": "111122223333"}}]}}) == {}
}

test_caller_is_pinned if {
	statement := [{"Effect": "Allow", "Principal": "*", "Condition": {"StringEquals": {"aws:PrincipalOrgID": "o-1"}}}]
	policy := {"Statement": statement}
	properties := {"RepositoryPolicyText": policy}
	_verdict(properties) == {}
}

test_omitted if _verdict({}) == {}

test_unknown if object.keys(_verdict({"RepositoryPolicyText": testing.unknown})) == {"unknown"}
