package rules.security.s3_public_access_block_off_test

import data.guard.testing
import data.rules.security.s3_public_access_block_off as rule

_verdict(properties) := verdict if {
	bucket := testing.resource("bucket", "AWS::S3::Bucket", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([bucket])
}

_on := {
	"BlockPublicAcls": true,
	"BlockPublicPolicy": true,
	"IgnorePublicAcls": true,
	"RestrictPublicBuckets": true,
}

_with(flags) := {"PublicAccessBlockConfiguration": object.union(_on, flags)}

test_one_flag_off if {
	properties := _with({"BlockPublicPolicy": false})
	_verdict(properties) == {"fail": {"bucket.PublicAccessBlockConfiguration.BlockPublicPolicy"}}
}

test_one_flag_omitted if {
	_verdict(_with({"IgnorePublicAcls": null})) == {"fail": {"bucket.PublicAccessBlockConfiguration.IgnorePublicAcls"}}
}

test_all_on if _verdict(_with({})) == {}

test_no_block if _verdict({}) == {}

test_unknown_flag if object.keys(_verdict(_with({"BlockPublicAcls": testing.unknown}))) == {"unknown"}

test_off_beside_an_unknown if {
	properties := _with({"BlockPublicAcls": testing.unknown, "IgnorePublicAcls": false})
	_verdict(properties) == {"fail": {"bucket.PublicAccessBlockConfiguration.IgnorePublicAcls"}}
}
