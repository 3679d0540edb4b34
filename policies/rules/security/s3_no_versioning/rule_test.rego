package rules.security.s3_no_versioning_test

import data.guard.testing
import data.rules.security.s3_no_versioning as rule

_verdict(properties) := verdict if {
	bucket := testing.resource("bucket", "AWS::S3::Bucket", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([bucket])
}

test_suspended if {
	properties := {"VersioningConfiguration": {"Status": "Suspended"}}
	_verdict(properties) == {"fail": {"bucket.VersioningConfiguration.Status"}}
}

test_enabled if _verdict({"VersioningConfiguration": {"Status": "Enabled"}}) == {}

test_omitted if _verdict({}) == {"fail": {"bucket.VersioningConfiguration.Status"}}

test_unknown if object.keys(_verdict({"VersioningConfiguration": {"Status": testing.unknown}})) == {"unknown"}
