# METADATA
# title: Machines, their boot configs and the signals that a stack waits for
# description: |
#   A machine is an instance or an Auto Scaling group. Its holder is the resource that has its
#   user data. Its boot config is that user data and the Init configs that cfn-init runs from it.
package guard.internal.signal

import data.guard
import data.guard.scripts

# METADATA
# description: Instances and Auto Scaling groups.
machines := array.concat(guard.resources("AWS::EC2::Instance"), guard.resources("AWS::AutoScaling::AutoScalingGroup"))

# METADATA
# description: The types of machines.
machine_types := {"AWS::EC2::Instance", "AWS::AutoScaling::AutoScalingGroup"}

_template_types := {"AWS::EC2::LaunchTemplate", "AWS::AutoScaling::LaunchConfiguration"}

_template_links := [
	"LaunchTemplate.LaunchTemplateId",
	"LaunchTemplate.LaunchTemplateName",
	"LaunchConfigurationName",
	"MixedInstancesPolicy.LaunchTemplate.LaunchTemplateSpecification.LaunchTemplateId",
	"MixedInstancesPolicy.LaunchTemplate.LaunchTemplateSpecification.LaunchTemplateName",
]

_templates := {address: found[0] |
	some address, machine in resources
	machine.type in machine_types
	not machine.properties.UserData
	found := [template |
		some key in _template_links
		template := input.resources[machine.links[key][0]]
		template.type in _template_types
	]
} if {
	resources := input.resources
}

# METADATA
# description: The resource whose user data a machine runs. It is the machine itself when there is no other.
holder(machine) := template if {
	template := _templates[machine.address]
} else := machine

_launched_from(template) := [machine |
	some type in machine_types
	some machine in guard.referrers(template, type)
	_templates[machine.address].address == template.address
]

# METADATA
# description: Where a finding about a holder's user data sits, which is on its machines if it has any.
subjects(resource) := launched if {
	launched := _launched_from(resource)
	count(launched) > 0
} else := [resource]

# METADATA
# description: True when the input does not show all the user data that a machine may get.
# scope: document
launched_from_outside(machine) if holder(machine).properties["$unknown"]

launched_from_outside(machine) if holder(machine).properties.LaunchTemplateData["$unknown"]

launched_from_outside(machine) if {
	not machine.properties.UserData
	not _templates[machine.address]
	some key in ["LaunchTemplate", "LaunchConfigurationName", "MixedInstancesPolicy", "InstanceId"]
	machine.properties[key]
}

launched_from_outside(machine) if {
	some override in machine.properties.MixedInstancesPolicy.LaunchTemplate.Overrides
	override.LaunchTemplateSpecification
}

# METADATA
# description: The entries that set how many instances a machine has. An instance has none.
size_entries(machine) := [] if {
	machine.type == "AWS::EC2::Instance"
} else := [[machine, "DesiredCapacity"]] if {
	guard.may_have_value(machine.properties.DesiredCapacity)
} else := [[machine, "MinSize"]]

# METADATA
# description: How many instances these machines start with. Undefined when that is not known.
instance_count(addresses) := sum(sizes) if {
	sizes := [_size(input.resources[address]) | some address in addresses]
	count(sizes) == count(addresses)
}

_size(machine) := 1 if {
	machine.type == "AWS::EC2::Instance"
} else := guard.number(guard.value(size_entries(machine)[0]))

# METADATA
# description: Evidence for a machine's user data, or for the machine when it has none.
user_data_entry(machine) := found if {
	found := scripts.entry(holder(machine), scripts.user_data(holder(machine)))
} else := [holder(machine)]

# METADATA
# description: The logical ID of a resource.
logical_id(resource) := trim_prefix(resource.address, resource.scope)

# METADATA
# description: True when a call surely names a logical ID that its stack does not declare.
undeclared(call) if {
	call.stack == "this"
	is_string(call.target)
	not input.resources[call.target]
	not call.target in _absent
	not call.scope in _open_scopes
}

_absent contains fact.details.address if some fact in guard.facts("absent")

_open_scopes contains fact.details.scope if some fact in guard.facts("open-scope")

# METADATA
# description: A pattern for the names of the tools and API calls that send a signal.
tools := `cfn-signal|signal[-_]resource|[sS]ignalResource|Send-CFNResourceSignal`

# METADATA
# description: True when something other than a machine, such as an SSM association or a function, may signal a waiter.
may_reach_otherwise(waiter) if _near(waiter, _other_signallers)

# METADATA
# description: True when something other than a machine may run cfn-init for a resource.
may_run_otherwise(resource) if _near(resource, _other_initialisers)

# A stack can hand its name to those that it nests, and the other way round.
_near(resource, scopes) if strings.any_prefix_match(resource.scope, scopes)

_near(resource, scopes) if strings.any_prefix_match(scopes, resource.scope)

_other_signallers contains scope if {
	some [scope, text] in _other_texts
	regex.match(tools, text)
}

_other_initialisers contains scope if {
	some [scope, text] in _other_texts
	contains(text, "cfn-init")
}

_other_texts := [[resource.scope, json.marshal(resource.properties)] |
	some resource in input.resources
	not resource.type in machine_types
	not resource.type in _template_types
	not startswith(resource.type, "AWS::IAM::")
]
