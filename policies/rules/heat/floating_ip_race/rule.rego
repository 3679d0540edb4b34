# METADATA
# title: Floating IP does not wait for its router interface
# description: >-
#   Heat may bind the address before the network is attached to its router, so the create fails on some runs.
# custom:
#   severity: warning
#   formats: [heat]
#   types: [OS::Neutron::FloatingIP, OS::Neutron::FloatingIPAssociation, OS::Nova::FloatingIPAssociation]
#   remedy: Add depends_on, naming the router interface or the nested stack that holds it.
package rules.heat.floating_ip_race

import data.guard
import data.guard.internal.heat
import data.guard.internal.heat.floating

deny contains heat.finding(binding.resource, message, [_entry(binding), [first]]) if {
	some binding in floating.bindings
	interfaces := floating.uplinks[binding.network.address]
	every interface in interfaces {
		not floating.implicitly_ordered(binding, interface)
		not guard.reaches(binding.resource, interface)
	}
	first := input.resources[min({interface.address | some interface in interfaces})]
	message := sprintf("nothing makes the binding wait for router interface %s", [first.address])
}

_entry(binding) := guard.undecided(binding.entry) if guard.may_depend_on_more(binding.resource)

else := guard.settled(binding.entry)
