package rules.security.cloudfront_origin_plaintext_test

import data.guard.testing
import data.rules.security.cloudfront_origin_plaintext as rule

_verdict(properties) := verdict if {
	distribution := testing.resource("distribution", "AWS::CloudFront::Distribution", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([distribution])
}

_config(origin, viewer, target) := {"DistributionConfig": {
	"Origins": [{"Id": "app", "CustomOriginConfig": {"OriginProtocolPolicy": origin}}],
	"DefaultCacheBehavior": {"TargetOriginId": target, "ViewerProtocolPolicy": viewer},
}}

test_http_only if {
	properties := _config("http-only", "https-only", "app")
	cited := "distribution.DistributionConfig.Origins.0.CustomOriginConfig.OriginProtocolPolicy"
	_verdict(properties) == {"fail": {cited}}
}

test_matches_a_plain_viewer if {
	properties := _config("match-viewer", "allow-all", "app")
	_verdict(properties) == {"fail": {
		"distribution.DistributionConfig.Origins.0.CustomOriginConfig.OriginProtocolPolicy",
		"distribution.DistributionConfig.DefaultCacheBehavior.ViewerProtocolPolicy",
	}}
}

test_matches_a_secure_viewer if _verdict(_config("match-viewer", "redirect-to-https", "app")) == {}

test_plain_viewer_of_another_origin if _verdict(_config("match-viewer", "allow-all", "other")) == {}

test_https_only if _verdict(_config("https-only", "allow-all", "app")) == {}

test_bucket_origin if _verdict({"DistributionConfig": {"Origins": [{"S3OriginConfig": {}}]}}) == {}

test_unknown if object.keys(_verdict(_config(testing.unknown, "https-only", "app"))) == {"unknown"}
