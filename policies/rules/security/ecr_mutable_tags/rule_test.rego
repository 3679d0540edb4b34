package rules.security.ecr_mutable_tags_test

import data.guard.testing
import data.rules.security.ecr_mutable_tags as rule

_verdict(properties) := verdict if {
	repository := testing.resource("repository", "AWS::ECR::Repository", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([repository])
}

test_mutable if _verdict({"ImageTagMutability": "MUTABLE"}) == {"fail": {"repository.ImageTagMutability"}}

test_immutable if _verdict({"ImageTagMutability": "IMMUTABLE"}) == {}

test_immutable_with_exclusions if _verdict({"ImageTagMutability": "IMMUTABLE_WITH_EXCLUSION"}) == {}

test_omitted if _verdict({}) == {"fail": {"repository.ImageTagMutability"}}

test_unknown if object.keys(_verdict({"ImageTagMutability": testing.unknown})) == {"unknown"}
