package rules.security.cloudfront_no_access_logs_test

import data.guard.testing
import data.rules.security.cloudfront_no_access_logs as rule

_verdict(resources) := verdict if {
	verdict := testing.grounds(rule.deny) with input as testing.document(resources)
}

_distribution(properties) := testing.resource("distribution", "AWS::CloudFront::Distribution", properties)

test_omitted if _verdict([_distribution({})]) == {"fail": {"distribution.DistributionConfig.Logging.Bucket"}}

test_to_a_bucket if _verdict([_distribution({"DistributionConfig": {"Logging": {"Bucket": testing.unknown}}})]) == {}

test_delivery_source if {
	distribution := _distribution({})
	arn := testing.attribute("distribution", "Arn")
	source := testing.resource("source", "AWS::Logs::DeliverySource", {"ResourceArn": arn})
	_verdict([distribution, source]) == {}
}

test_delivery_source_by_built_arn if {
	distribution := _distribution({})
	arn := {"$unknown": {"pieces": ["arn:aws:cloudfront::1:distribution/", testing.ref("distribution")]}}
	source := testing.resource("source", "AWS::Logs::DeliverySource", {"ResourceArn": arn})
	_verdict([distribution, source]) == {}
}

test_unknown_delivery_source if {
	distribution := _distribution({})
	source := testing.resource("source", "AWS::Logs::DeliverySource", {"ResourceArn": testing.unknown})
	object.keys(_verdict([distribution, source])) == {"unknown"}
}
