package rules.security.s3_public_acl_test

import data.guard.testing
import data.rules.security.s3_public_acl as rule

_verdict(properties) := verdict if {
	bucket := testing.resource("bucket", "AWS::S3::Bucket", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([bucket])
}

test_public_read if _verdict({"AccessControl": "PublicRead"}) == {"fail": {"bucket.AccessControl"}}

test_any_aws_account if _verdict({"AccessControl": "AuthenticatedRead"}) == {"fail": {"bucket.AccessControl"}}

test_log_delivery if _verdict({"AccessControl": "LogDeliveryWrite"}) == {}

test_omitted if _verdict({}) == {}

test_unknown if object.keys(_verdict({"AccessControl": testing.unknown})) == {"unknown"}
