package rules.security.lambda_url_no_auth_test

import data.guard.testing
import data.rules.security.lambda_url_no_auth as rule

_verdict(properties) := verdict if {
	url := testing.resource("url", "AWS::Lambda::Url", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([url])
}

test_none if _verdict({"AuthType": "NONE"}) == {"fail": {"url.AuthType"}}

test_iam if _verdict({"AuthType": "AWS_IAM"}) == {}

test_omitted if _verdict({}) == {}

test_unknown if object.keys(_verdict({"AuthType": testing.unknown})) == {"unknown"}
