package guard.internal.batch

import data.guard
import data.guard.internal.link
import data.guard.internal.setting

# METADATA
# description: The template settings that Batch drops whole, and what to call each.
dropped := {
	"IamInstanceProfile": "an instance profile",
	"InstanceMarketOptions": "market options",
	"InstanceType": "an instance type",
}

# METADATA
# description: The template settings that give way to one of the environment, with its `key` and what to call them.
overridden := {
	"ImageId": {"key": "ImageId", "what": "image"},
	"KeyName": {"key": "Ec2KeyPair", "what": "key pair"},
	"SecurityGroupIds": {"key": "SecurityGroupIds", "what": "security groups"},
}

# METADATA
# description: |
#   How a template's overridden setting compares with the environment's: a `verdict` of "same",
#   "different" or "unknown", and the `evidence`. Undefined unless both may be set.
comparison(environment, launch_template, key) := {"verdict": verdict, "evidence": evidence} if {
	entries := [at(environment, overridden[key].key), [launch_template, "LaunchTemplateData", key]]
	every entry in entries {
		not setting.omitted(entry)
	}
	verdict := _verdict(_members(guard.value(entries[0])), _members(guard.value(entries[1])))
	evidence := [_cited(entry, verdict) | some entry in entries]
}

_cited(entry, "unknown") := guard.undecided(entry)

_cited(entry, verdict) := guard.settled(entry) if verdict != "unknown"

_verdict(ours, theirs) := "same" if {
	guard.same(ours, theirs)
} else := "different" if {
	guard.known([ours, theirs])
} else := "unknown"

_members(x) := {_identity(item) | some item in x} if is_array(x)

else := {_identity(x)}

# A security group or key pair is the same whichever attribute names it.
_identity(x) := name if {
	named := input.resources[x["$unknown"].resource]
	named.type == "AWS::EC2::KeyPair"
	name := named.properties.KeyName
} else := [named.address] if {
	named := input.resources[x["$unknown"].resource]
	named.type == "AWS::EC2::SecurityGroup"
} else := x

_launcher_types := [
	"AWS::AutoScaling::AutoScalingGroup", "AWS::EC2::EC2Fleet", "AWS::EC2::Instance", "AWS::EC2::SpotFleet",
	"AWS::EKS::Nodegroup", "aws_ec2_fleet", "aws_spot_fleet_request", "aws_spot_instance_request",
]

# METADATA
# description: True when something other than Batch launches instances from the template, or may.
launched_otherwise(launch_template) if {
	some type in _launcher_types
	guard.referrers(launch_template, type) != []
} else if {
	link.includes(_guessed_templates, launch_template)
}

_guessed_templates contains name if {
	some type in _launcher_types
	some launcher in guard.resources(type)
	some key in ["LaunchTemplate", "MixedInstancesPolicy"]
	not _spells_out_template(launcher.properties[key])
	walk(launcher.properties[key], [path, node])
	_may_name_template(path)
	some name in link.guesses(node)
}

# Terraform computes whichever of ID and name was not given.
_spells_out_template(specification) if {
	some key in ["Id", "Name", "LaunchTemplateId", "LaunchTemplateName"]
	is_string(specification[key])
}

_may_name_template([])

_may_name_template(path) if path[count(path) - 1] in {"Id", "Name", "LaunchTemplateId", "LaunchTemplateName"}
