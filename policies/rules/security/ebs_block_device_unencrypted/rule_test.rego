package rules.security.ebs_block_device_unencrypted_test

import data.guard.testing
import data.rules.security.ebs_block_device_unencrypted as rule

_verdict(resources) := verdict if {
	verdict := testing.grounds(rule.deny) with input as testing.document(resources)
}

_instance(properties) := testing.resource("instance", "AWS::EC2::Instance", properties)

test_omitted if {
	instance := _instance({"BlockDeviceMappings": [{"Ebs": {"VolumeSize": 30}}]})
	_verdict([instance]) == {"fail": {"instance.BlockDeviceMappings.0.Ebs.Encrypted"}}
}

test_on if _verdict([_instance({"BlockDeviceMappings": [{"Ebs": {"Encrypted": true}}]})]) == {}

test_launch_template if {
	settings := {"BlockDeviceMappings": [{"Ebs": {"Encrypted": false}}]}
	template := testing.resource("template", "AWS::EC2::LaunchTemplate", {"LaunchTemplateData": settings})
	_verdict([template]) == {"fail": {"template.LaunchTemplateData.BlockDeviceMappings.0.Ebs.Encrypted"}}
}

test_restored if _verdict([_instance({"BlockDeviceMappings": [{"Ebs": {"SnapshotId": "snap-1"}}]})]) == {}

test_instance_store if _verdict([_instance({"BlockDeviceMappings": [{"VirtualName": "ephemeral0"}]})]) == {}

test_no_devices if _verdict([_instance({})]) == {}

test_unknown if object.keys(_verdict([_instance({"BlockDeviceMappings": testing.unknown})])) == {"unknown"}
