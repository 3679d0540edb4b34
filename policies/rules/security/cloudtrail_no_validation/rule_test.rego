package rules.security.cloudtrail_no_validation_test

import data.guard.testing
import data.rules.security.cloudtrail_no_validation as rule

_verdict(properties) := verdict if {
	trail := testing.resource("trail", "AWS::CloudTrail::Trail", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([trail])
}

test_off if _verdict({"EnableLogFileValidation": false}) == {"fail": {"trail.EnableLogFileValidation"}}

test_on if _verdict({"EnableLogFileValidation": true}) == {}

test_omitted if _verdict({}) == {"fail": {"trail.EnableLogFileValidation"}}

test_unknown if object.keys(_verdict({"EnableLogFileValidation": testing.unknown})) == {"unknown"}
