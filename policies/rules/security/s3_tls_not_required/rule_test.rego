package rules.security.s3_tls_not_required_test

import data.guard.testing
import data.rules.security.s3_tls_not_required as rule

_verdict(resources) := verdict if {
	verdict := testing.grounds(rule.deny) with input as testing.document(resources)
}

_bucket(properties) := testing.resource("bucket", "AWS::S3::Bucket", properties)

test_no_policy if _verdict([_bucket({})]) == {"fail": {"bucket"}}

test_denied if {
	bucket := _bucket({})
	policy := testing.resource("policy", "AWS::S3::BucketPolicy", {
		"Bucket": testing.ref("bucket"),
		"PolicyDocument": {"Statement": {"Effect": "Deny", "Condition": {"Bool": {"aws:SecureTransport": false}}}},
	})
	_verdict([bucket, policy]) == {}
}

test_denied_in_text if {
	bucket := _bucket({})
	policy := testing.resource("policy", "AWS::S3::BucketPolicy", {
		"Bucket": testing.ref("bucket"),
		"PolicyDocument": {"Statement": {"Effect": "Deny", "Condition": {"Bool": {"aws:SecureTransport": ["false"]}}}},
	})
	_verdict([bucket, policy]) == {}
}

test_only_allowed_with_tls if {
	bucket := _bucket({})
	policy := testing.resource("policy", "AWS::S3::BucketPolicy", {
		"Bucket": testing.ref("bucket"),
		"PolicyDocument": {"Statement": {"Effect": "Allow", "Condition": {"Bool": {"aws:SecureTransport": true}}}},
	})
	_verdict([bucket, policy]) == {"fail": {"bucket", "policy.PolicyDocument"}}
}

test_wrong_way_round if {
	bucket := _bucket({})
	policy := testing.resource("policy", "AWS::S3::BucketPolicy", {
		"Bucket": testing.ref("bucket"),
		"PolicyDocument": {"Statement": {"Effect": "Deny", "Condition": {"Bool": {"aws:SecureTransport": "true"}}}},
	})
	_verdict([bucket, policy]) == {"fail": {"bucket", "policy.PolicyDocument"}}
}

test_unknown_policy if object.keys(_verdict([_bucket({"Policy": testing.unknown})])) == {"unknown"}

test_policy_of_an_unknown_bucket if {
	bucket := _bucket({})
	policy := testing.resource("policy", "AWS::S3::BucketPolicy", {"Bucket": testing.unknown})
	object.keys(_verdict([bucket, policy])) == {"unknown"}
}
