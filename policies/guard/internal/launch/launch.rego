# METADATA
# title: What instances are launched with
package guard.internal.launch

import data.guard
import data.guard.internal.link
import data.guard.internal.security.hosts

# METADATA
# description: |
#   A finding whose first entry may be in a launch template. EC2 checks a template only when something is
#   launched from it, so for one that nothing in the input uses this is a warning.
finding(message, evidence) := guard.warning(guard.finding(message, evidence)) if {
	resource := _resource(evidence[0])
	resource.type == "AWS::EC2::LaunchTemplate"
	users(resource) == []
} else := guard.finding(message, evidence)

_resource(cited) := cited[0] if is_array(cited)

else := input.resources[cited.entry[0]]

# METADATA
# description: The resources of the input that launch instances from a template.
users(template) := [user |
	some type in ["AWS::AutoScaling::AutoScalingGroup", "AWS::EC2::Instance", "AWS::EKS::Nodegroup"]
	some user in guard.referrers(template, type)
]

# METADATA
# description: The launch template of the input whose present content an instance is launched with.
template(instance) := found if {
	some key in ["LaunchTemplateId", "LaunchTemplateName"]
	found := link.target(instance, ["LaunchTemplate", key], "AWS::EC2::LaunchTemplate")
	_is_latest(found, guard.value([instance, "LaunchTemplate", "Version"]))
}

_is_latest(found, _) if guard.may_be_new(found)

_is_latest(_, "$Latest")

_is_latest(_, version) if version["$unknown"].attribute == "LatestVersionNumber"

# METADATA
# scope: document
# description: False for a deployed instance or volume in a plan, whose state holds values that nobody wrote.
as_written(_) if input.format == "cloudformation"

as_written(resource) if guard.may_be_new(resource)

as_written(resource) if resource.type == "AWS::EC2::LaunchTemplate"

# METADATA
# description: For each volume and block device, the entry that it is `at` and the entries of its `size` and `type`.
disks := array.concat(
	[_disk([volume], "Size") | some volume in guard.resources("AWS::EC2::Volume")],
	[_disk(guard.at(device, "Ebs"), "VolumeSize") |
		some host in hosts.settings
		some device in guard.each(guard.at(host, "BlockDeviceMappings"))
		guard.value(device).Ebs
	],
)

_disk(at, size) := {"at": at, "size": guard.at(at, size), "type": guard.at(at, "VolumeType")}

# METADATA
# description: A disk's known type. That of a block device comes from the image unless it is written.
type_of(disk) := _types_of(disk)[0]

# OPA remembers only results that are defined, so this gives a list.
_types_of(disk) := [type] if {
	type := guard.value(disk.type)
	is_string(type)
	type != ""
} else := ["gp2" | count(disk.at) == 1; guard.value(disk.type) == null]

# METADATA
# description: The number at an entry, if it is above 0. Terraform sends nothing for 0.
positive(entry) := number if {
	number := guard.number(guard.value(entry))
	number > 0
}

# METADATA
# description: The values of the `aws_ami` data source that an entry's image comes from.
image(entry) := found.native.values if {
	found := guard.data_target(entry[0], array.slice(entry, 1, count(entry)))
	found.native.type == "aws_ami"
} else := input.data_sources[_images[guard.value(entry)][0]].native.values

_images := link.grouped([[source.native.values.id, address] |
	some address, source in input.data_sources
	source.native.type == "aws_ami"
	is_string(source.native.values.id)
])
