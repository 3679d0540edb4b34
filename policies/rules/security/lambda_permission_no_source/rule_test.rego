package rules.security.lambda_permission_no_source_test

import data.guard.testing
import data.rules.security.lambda_permission_no_source as rule

_verdict(properties) := verdict if {
	permission := testing.resource("permission", "AWS::Lambda::Permission", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([permission])
}

test_no_source if {
	properties := {"Principal": "s3.amazonaws.com"}
	_verdict(properties) == {"fail": {"permission.Principal", "permission.SourceArn", "permission.SourceAccount"}}
}

test_unknown_region if {
	properties := {"Principal": {"$unknown": {"pieces": ["logs.", testing.unknown, ".amazonaws.com"]}}}
	_verdict(properties) == {"fail": {"permission.Principal", "permission.SourceArn", "permission.SourceAccount"}}
}

test_source_arn if _verdict({"Principal": "sns.amazonaws.com", "SourceArn": testing.ref("topic")}) == {}

test_source_account if _verdict({"Principal": "s3.amazonaws.com", "SourceAccount": testing.unknown}) == {}

test_account if _verdict({"Principal": "111122223333"}) == {}

test_unknown if object.keys(_verdict({"Principal": testing.unknown})) == {"unknown"}
