package rules.security.ecs_efs_plaintext_test

import data.guard.testing
import data.rules.security.ecs_efs_plaintext as rule

_verdict(properties) := verdict if {
	task := testing.resource("task", "AWS::ECS::TaskDefinition", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([task])
}

test_omitted if {
	properties := {"Volumes": [{"EFSVolumeConfiguration": {"FilesystemId": testing.ref("share")}}]}
	_verdict(properties) == {"fail": {"task.Volumes.0.EFSVolumeConfiguration.TransitEncryption"}}
}

test_enabled if _verdict({"Volumes": [{"EFSVolumeConfiguration": {"TransitEncryption": "ENABLED"}}]}) == {}

test_other_volume if _verdict({"Volumes": [{"Name": "scratch"}]}) == {}

test_unknown if {
	properties := {"Volumes": [{"EFSVolumeConfiguration": {"TransitEncryption": testing.unknown}}]}
	object.keys(_verdict(properties)) == {"unknown"}
}
