package rules.security.cloudfront_no_waf_test

import data.guard.testing
import data.rules.security.cloudfront_no_waf as rule

_verdict(properties) := verdict if {
	distribution := testing.resource("distribution", "AWS::CloudFront::Distribution", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([distribution])
}

test_omitted if _verdict({}) == {"fail": {"distribution.DistributionConfig.WebACLId"}}

test_set if _verdict({"DistributionConfig": {"WebACLId": "arn"}}) == {}

test_set_to_an_unknown if _verdict({"DistributionConfig": {"WebACLId": testing.unknown}}) == {}

test_perhaps_set if object.keys(_verdict({"DistributionConfig": {"WebACLId": testing.optional}})) == {"unknown"}
