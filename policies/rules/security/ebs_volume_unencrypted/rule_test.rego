package rules.security.ebs_volume_unencrypted_test

import data.guard.testing
import data.rules.security.ebs_volume_unencrypted as rule

_verdict(resources) := verdict if {
	verdict := testing.grounds(rule.deny) with input as testing.document(resources)
}

_volume(properties) := testing.resource("volume", "AWS::EC2::Volume", properties)

test_off if _verdict([_volume({"Encrypted": false})]) == {"fail": {"volume.Encrypted"}}

test_on if _verdict([_volume({"Encrypted": true})]) == {}

test_omitted if _verdict([_volume({})]) == {"fail": {"volume.Encrypted"}}

test_restored if _verdict([_volume({"SnapshotId": testing.unknown})]) == {}

test_account_default_on if {
	_verdict([_volume({}), testing.resource("default_on", "aws_ebs_encryption_by_default", {"Enabled": true})]) == {}
}

test_account_default_off if {
	volume := _volume({})
	default_on := testing.resource("default_on", "aws_ebs_encryption_by_default", {"Enabled": false})
	_verdict([volume, default_on]) == {"fail": {"volume.Encrypted"}}
}

test_unknown if object.keys(_verdict([_volume({"Encrypted": testing.unknown})])) == {"unknown"}
