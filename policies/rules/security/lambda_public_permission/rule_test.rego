package rules.security.lambda_public_permission_test

import data.guard.testing
import data.rules.security.lambda_public_permission as rule

_verdict(properties) := verdict if {
	permission := testing.resource("permission", "AWS::Lambda::Permission", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([permission])
}

test_anyone if _verdict({"Principal": "*"}) == {"fail": {"permission.Principal"}}

test_one_organisation if _verdict({"Principal": "*", "PrincipalOrgID": "o-1"}) == {}

test_one_source if _verdict({"Principal": "*", "SourceArn": testing.attribute("topic", "Arn")}) == {}

test_open_url if _verdict({"Principal": "*", "FunctionUrlAuthType": "NONE"}) == {}

test_through_the_url if _verdict({"Principal": "*", "InvokedViaFunctionUrl": true}) == {}

test_one_account if _verdict({"Principal": "111122223333"}) == {}

test_unknown if object.keys(_verdict({"Principal": testing.unknown})) == {"unknown"}
