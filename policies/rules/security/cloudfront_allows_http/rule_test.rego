package rules.security.cloudfront_allows_http_test

import data.guard.testing
import data.rules.security.cloudfront_allows_http as rule

_verdict(properties) := verdict if {
	distribution := testing.resource("distribution", "AWS::CloudFront::Distribution", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([distribution])
}

test_default_behaviour if {
	properties := {"DistributionConfig": {"DefaultCacheBehavior": {"ViewerProtocolPolicy": "allow-all"}}}
	_verdict(properties) == {"fail": {"distribution.DistributionConfig.DefaultCacheBehavior.ViewerProtocolPolicy"}}
}

test_other_behaviour if {
	config := {"CacheBehaviors": [{"ViewerProtocolPolicy": "https-only"}, {"ViewerProtocolPolicy": "allow-all"}]}
	properties := {"DistributionConfig": config}
	_verdict(properties) == {"fail": {"distribution.DistributionConfig.CacheBehaviors.1.ViewerProtocolPolicy"}}
}

test_redirected if {
	_verdict({"DistributionConfig": {"DefaultCacheBehavior": {"ViewerProtocolPolicy": "redirect-to-https"}}}) == {}
}

test_omitted if _verdict({}) == {}

test_unknown if object.keys(_verdict({"DistributionConfig": {"CacheBehaviors": testing.unknown}})) == {"unknown"}
