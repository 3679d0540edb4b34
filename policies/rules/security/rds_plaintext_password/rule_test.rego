package rules.security.rds_plaintext_password_test

import data.guard.testing
import data.rules.security.rds_plaintext_password as rule

_verdict(properties) := verdict if {
	db := testing.resource("db", "AWS::RDS::DBInstance", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([db])
}

test_literal if _verdict({"MasterUserPassword": "made-up-password"}) == {"fail": {"db.MasterUserPassword"}}

test_omitted if _verdict({}) == {}

test_given_at_deploy if _verdict({"MasterUserPassword": testing.unknown}) == {}

test_built_around_an_unknown if {
	_verdict({"MasterUserPassword": {"$unknown": {"pieces": ["prefix-", testing.unknown]}}}) == {}
}

_written := testing.resource("db", "AWS::RDS::DBInstance", {"MasterUserPassword": "made-up-password"})

test_value_is_never_shown if {
	some found in rule.deny with input as testing.document([_written])
	found.evidence[0].secret
}

test_value_supplied_at_run_time if {
	db := object.union(_written, {"supplied": {"MasterUserPassword": []}})
	rule.deny == set() with input as testing.document([db])
}
