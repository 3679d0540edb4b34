# METADATA
# title: Helpers for the security rules about servers and their disks
package guard.internal.security.hosts

import data.guard
import data.guard.internal.security
import data.guard.internal.setting

# METADATA
# description: An entry that leads to the settings of each instance, launch configuration and launch template.
settings := [array.concat([resource], keys) |
	some type, keys in {
		"AWS::AutoScaling::LaunchConfiguration": [],
		"AWS::EC2::Instance": [],
		"AWS::EC2::LaunchTemplate": ["LaunchTemplateData"],
	}
	some resource in guard.resources(type)
]

# METADATA
# description: The evidence that a volume, or a block device's `Ebs`, is or may be created unencrypted.
unencrypted(disk) := array.flatten([[encrypted], security.unset(disk, ["SnapshotId"]), _no_default]) if {
	encrypted := array.concat(disk, ["Encrypted"])
	guard.may_differ(guard.value(encrypted), true)
}

_no_default := setting.doubts(switches) if {
	switches := [[default_on, "Enabled"] | some default_on in guard.resources("aws_ebs_encryption_by_default")]
	not true in {guard.value(switch) | some switch in switches}
}
