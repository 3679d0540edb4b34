package rules.security.lambda_environment_secret_test

import data.guard.testing
import data.rules.security.lambda_environment_secret as rule

_verdict(properties) := verdict if {
	function := testing.resource("function", "AWS::Lambda::Function", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([function])
}

test_api_key if {
	properties := {"Environment": {"Variables": {"API_KEY": "made-up-key", "TABLE": testing.ref("table")}}}
	_verdict(properties) == {"fail": {"function.Environment.Variables.API_KEY"}}
}

test_name_of_a_secret if _verdict({"Environment": {"Variables": {"SECRET_NAME": "payment-provider"}}}) == {}

test_given_at_deploy if _verdict({"Environment": {"Variables": {"API_KEY": testing.unknown}}}) == {}

test_omitted if _verdict({}) == {}

test_unknown if object.keys(_verdict({"Environment": {"Variables": testing.unknown}})) == {"unknown"}
