# METADATA
# title: The way from a Heat floating IP to a router
package guard.internal.heat.floating

import data.guard
import data.guard.internal.heat
import data.guard.internal.link

_networks := {"OS::Neutron::Net", "OS::Neutron::ProviderNet"}

_subnets := {"OS::Neutron::Subnet"}

_ports := {"OS::Neutron::Port"}

_bound_by := {
	"OS::Neutron::FloatingIP": "port_id",
	"OS::Neutron::FloatingIPAssociation": "port_id",
	"OS::Nova::FloatingIPAssociation": "server_id",
}

# METADATA
# description: |
#   Each binding of a floating IP to a network that the stack creates and hands to nothing opaque:
#   its `resource`, the `entry` that binds, the `network` and the `ports` that the stack makes for it.
bindings contains {"resource": resource, "entry": [resource, key], "network": network, "ports": ports} if {
	some type, key in _bound_by
	some resource in heat.resources(type)
	target := input.resources[resource.properties[key]["$unknown"].resource]
	nic := _nic(key, target)
	network := _network_of(nic)
	not network.address in _given_away
	ports := _named(nic, ["port"], _ports)
}

# What is bound, in the words of an entry of a server's networks.
_nic(_, target) := {"port": {"$unknown": {"resource": target.address}}} if target.type in _ports

_nic(key, target) := target.properties.networks[0] if {
	target.type == "OS::Nova::Server"
	_uses_first_network(key, target.properties.networks)
}

_uses_first_network("server_id", _)

# A port that is read from a server's addresses may be on any of its networks.
_uses_first_network("port_id", [_])

# The resources of the stack that the settings name. Each key has an older spelling.
_named(settings, keys, types) := [resource |
	some key in keys
	some spelling in [key, concat("", [key, "_id"])]
	resource := input.resources[settings[spelling]["$unknown"].resource]
	resource.type in types
	not heat.external(resource)
]

_parts(settings) := array.concat(_named(settings, ["port"], _ports), _named(settings, ["subnet"], _subnets))

_network_of(settings) := network if {
	network := _named(settings, ["network", "uuid"], _networks)[0]
} else := _named(_parts(settings)[0].properties, ["network"], _networks)[0]

_may_hold_anything := {"OS::Heat::Stack", "OS::Heat::ResourceChain", "AWS::CloudFormation::Stack"}

_opaque contains address if some address in heat.opaque

_opaque contains resource.address if {
	some type in _may_hold_anything
	some resource in guard.resources(type)
}

_handed_over contains node["$unknown"].resource if {
	some address in _opaque
	walk(input.resources[address].properties, [_, node])
}

_given_away contains address if some address in _handed_over

_given_away contains _network_of(subnet.properties).address if {
	some address in _handed_over
	subnet := input.resources[address]
	subnet.type in _subnets
}

_interfaces := [interface |
	some interface in guard.resources("OS::Neutron::RouterInterface")
	interface.type == "OS::Neutron::RouterInterface"
]

_attachments contains [network.address, interface.address] if {
	some interface in _interfaces
	network := _network_of(interface.properties)
}

# METADATA
# description: By network, the sorted addresses of the interfaces that attach it to a router.
attached := link.grouped(_attachments)

# METADATA
# description: By network, those of its interfaces whose router may have a gateway.
uplinks := link.grouped({[network, interface] |
	some [network, interface] in _attachments
	not _leads_nowhere(input.resources[interface])
})

_leads_nowhere(interface) if {
	some router in _named(interface.properties, ["router"], {"OS::Neutron::Router"})
	not guard.may_have_value(guard.value([router, "external_gateway_info"]))
	not router.address in _given_away
	not router.address in _routers_with_gateway
}

_gateways := guard.resources("OS::Neutron::RouterGateway")

_routers_with_gateway contains router.address if {
	some gateway in _gateways
	some router in _named(gateway.properties, ["router"], {"OS::Neutron::Router"})
}

# METADATA
# description: True when some interface may attach any network, because what it attaches cannot be traced.
untraced_interface if {
	some interface in _interfaces
	not _network_of(interface.properties)
	not _attaches_outside(interface)
}

_attaches_outside(interface) if {
	some part in _parts(interface.properties)
	some key in ["network", "network_id"]
	_outside(part.properties[key])
}

_outside(network) if network["$unknown"].name

_outside(network) if {
	is_string(network)
	not network in _network_names
}

_network_names contains network.properties.name if {
	some type in _networks
	some network in guard.resources(type)
}

# METADATA
# description: True when Heat itself makes the binding wait for the interface.
implicitly_ordered(binding, interface) if {
	interface.scope == binding.resource.scope
	_heat_adds_edge(binding, interface)
	every port in binding.ports {
		port.scope == interface.scope
	}
}

_heat_adds_edge(binding, _) if {
	binding.resource.type == "OS::Neutron::FloatingIP"
	count(binding.ports) > 0
}

_heat_adds_edge(binding, interface) if {
	binding.resource.type == "OS::Neutron::FloatingIPAssociation"
	some fixed_ip in binding.ports[0].properties.fixed_ips
	some subnet in _named(fixed_ip, ["subnet"], _subnets)
	subnet in _named(interface.properties, ["subnet"], _subnets)
}

_heat_adds_edge(_, interface) if interface.scope in _scopes_with_gateway

_scopes_with_gateway contains gateway.scope if some gateway in _gateways
