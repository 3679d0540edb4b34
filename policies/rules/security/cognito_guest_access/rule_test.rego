package rules.security.cognito_guest_access_test

import data.guard.testing
import data.rules.security.cognito_guest_access as rule

_verdict(properties) := verdict if {
	pool := testing.resource("pool", "AWS::Cognito::IdentityPool", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([pool])
}

test_on if _verdict({"AllowUnauthenticatedIdentities": true}) == {"fail": {"pool.AllowUnauthenticatedIdentities"}}

test_off if _verdict({"AllowUnauthenticatedIdentities": false}) == {}

test_omitted if _verdict({}) == {}

test_unknown if object.keys(_verdict({"AllowUnauthenticatedIdentities": testing.unknown})) == {"unknown"}
