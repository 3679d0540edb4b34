package rules.security.ssm_plaintext_secret_test

import data.guard.testing
import data.rules.security.ssm_plaintext_secret as rule

_verdict(properties) := verdict if {
	parameter := testing.resource("parameter", "AWS::SSM::Parameter", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([parameter])
}

test_password if _verdict({"Name": "/shop/db/password", "Value": "made-up-password"}) == {"fail": {"parameter.Value"}}

test_partly_unknown_name if {
	properties := {"Name": {"$unknown": {"pieces": [testing.unknown, "/api-key"]}}, "Value": "made-up-key"}
	_verdict(properties) == {"fail": {"parameter.Value"}}
}

test_unnamed_url if _verdict({"Value": "postgres://shop:made-up@db/shop"}) == {"fail": {"parameter.Value"}}

test_host if _verdict({"Name": "/shop/db/host", "Value": "db.example.com"}) == {}

test_given_at_deploy if _verdict({"Name": "/shop/db/password", "Value": testing.unknown}) == {}
