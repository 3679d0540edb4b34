package rules.security.s3_no_access_logs_test

import data.guard.testing
import data.rules.security.s3_no_access_logs as rule

_verdict(resources) := verdict if {
	verdict := testing.grounds(rule.deny) with input as testing.document(resources)
}

_bucket(properties) := testing.resource("bucket", "AWS::S3::Bucket", properties)

test_omitted if _verdict([_bucket({})]) == {"fail": {"bucket.LoggingConfiguration"}}

test_logged if {
	configuration := {"DestinationBucketName": "elsewhere"}
	source := testing.resource("source", "AWS::S3::Bucket", {"LoggingConfiguration": configuration})
	_verdict([source]) == {}
}

test_log_bucket if {
	bucket := _bucket({})
	configuration := {"DestinationBucketName": testing.ref("bucket")}
	source := testing.resource("source", "AWS::S3::Bucket", {"LoggingConfiguration": configuration})
	_verdict([bucket, source]) == {}
}

test_logs_go_elsewhere if {
	bucket := _bucket({})
	configuration := {"DestinationBucketName": "elsewhere"}
	source := testing.resource("source", "AWS::S3::Bucket", {"LoggingConfiguration": configuration})
	_verdict([bucket, source]) == {"fail": {"bucket.LoggingConfiguration"}}
}

test_perhaps_the_log_bucket if {
	bucket := _bucket({})
	configuration := {"DestinationBucketName": testing.unknown}
	source := testing.resource("source", "AWS::S3::Bucket", {"LoggingConfiguration": configuration})
	object.keys(_verdict([bucket, source])) == {"unknown"}
}

test_perhaps_logged if object.keys(_verdict([_bucket({"LoggingConfiguration": testing.optional})])) == {"unknown"}
