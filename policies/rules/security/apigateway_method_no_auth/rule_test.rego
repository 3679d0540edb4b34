package rules.security.apigateway_method_no_auth_test

import data.guard.testing
import data.rules.security.apigateway_method_no_auth as rule

_verdict(properties) := verdict if {
	method := testing.resource("method", "AWS::ApiGateway::Method", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([method])
}

test_none if _verdict({"HttpMethod": "GET", "AuthorizationType": "NONE"}) == {"fail": {"method.AuthorizationType"}}

test_omitted if _verdict({"HttpMethod": "ANY"}) == {"fail": {"method.AuthorizationType"}}

test_iam if _verdict({"AuthorizationType": "AWS_IAM"}) == {}

test_api_key if _verdict({"AuthorizationType": "NONE", "ApiKeyRequired": true}) == {}

test_preflight if _verdict({"HttpMethod": "OPTIONS", "AuthorizationType": "NONE"}) == {}

test_unknown if object.keys(_verdict({"AuthorizationType": testing.unknown})) == {"unknown"}
