package rules.security.cloudtrail_single_region_test

import data.guard.testing
import data.rules.security.cloudtrail_single_region as rule

_verdict(properties) := verdict if {
	trail := testing.resource("trail", "AWS::CloudTrail::Trail", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([trail])
}

test_one_region if _verdict({"IsMultiRegionTrail": false}) == {"fail": {"trail.IsMultiRegionTrail"}}

test_every_region if _verdict({"IsMultiRegionTrail": true}) == {}

test_omitted if _verdict({}) == {"fail": {"trail.IsMultiRegionTrail"}}

test_unknown if object.keys(_verdict({"IsMultiRegionTrail": testing.unknown})) == {"unknown"}
