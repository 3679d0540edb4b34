# METADATA
# title: A compute environment and its launch templates
package guard.internal.batch

import data.guard
import data.guard.internal.link
import data.guard.internal.setting

_families := {"EC2": "ec2", "SPOT": "ec2", "FARGATE": "fargate", "FARGATE_SPOT": "fargate"}

# METADATA
# description: The managed environments whose compute resources are, or may be, of an EC2 or Fargate type.
environments := [environment |
	some environment in guard.resources("AWS::Batch::ComputeEnvironment")
	not _unmanaged(environment)
	family(environment)
]

_unmanaged(environment) if upper(guard.text(environment.properties.Type)) == "UNMANAGED"

# METADATA
# description: The entry of one of an environment's compute resource settings.
at(environment, key) := [environment, "ComputeResources", key]

# METADATA
# description: Whether the environment runs on "ec2" or "fargate", or "unknown". Undefined for any other type.
family(environment) := "unknown" if {
	guard.unknown(guard.value(at(environment, "Type")))
} else := _families[upper(guard.text(environment.properties.ComputeResources.Type))]

# METADATA
# description: True unless the environment is known to be of the other family.
may_run_on(environment, wanted) if family(environment) in {wanted, "unknown"}

# METADATA
# description: A finding on an environment's compute resources, which is undecided while their type is unknown.
finding(environment, message, evidence) := guard.finding(message, array.concat([[environment]], cited)) if {
	cited := array.concat(evidence, setting.doubts([at(environment, "Type")]))
}

# METADATA
# description: An entry for each place where the environment names a launch template, overrides included.
specifications(environment) := [specification |
	main := at(environment, "LaunchTemplate")
	not setting.omitted(main)
	some specification in array.concat([main], _overrides(main))
	_names_template(specification)
]

_overrides(main) := [] if guard.unknown(guard.value(main))

else := guard.each(guard.at(main, "Overrides"))

_template_keys := ["LaunchTemplateId", "LaunchTemplateName"]

_names_template(specification) if {
	some key in _template_keys
	not setting.omitted(guard.at(specification, key))
}

# METADATA
# description: The launch template of the input that a specification names.
template(specification) := [found |
	some key in _template_keys
	path := array.concat(array.slice(specification, 1, count(specification)), [key])
	found := link.target(specification[0], path, "AWS::EC2::LaunchTemplate")
][0]

# METADATA
# description: A pair of environment and launch template for each template of the input that an environment uses.
with_template := [[environment, template(specification)] |
	some environment in environments
	some specification in specifications(environment)
]

# METADATA
# description: The entries for security groups that a template's network interfaces set, or may.
interface_groups(launch_template) := [groups |
	some interface in guard.each([launch_template, "LaunchTemplateData", "NetworkInterfaces"])
	groups := guard.at(interface, "Groups")
	not setting.omitted(groups)
]
