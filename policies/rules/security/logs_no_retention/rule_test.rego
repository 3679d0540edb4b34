package rules.security.logs_no_retention_test

import data.guard.testing
import data.rules.security.logs_no_retention as rule

_verdict(properties) := verdict if {
	group := testing.resource("group", "AWS::Logs::LogGroup", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([group])
}

test_omitted if _verdict({}) == {"fail": {"group.RetentionInDays"}}

test_set if _verdict({"RetentionInDays": 365}) == {}

test_set_to_an_unknown if _verdict({"RetentionInDays": testing.unknown}) == {}

test_perhaps_set if object.keys(_verdict({"RetentionInDays": testing.optional})) == {"unknown"}
