package rules.heat.floating_ip_without_router_test

import data.guard.testing
import data.rules.heat.floating_ip_without_router as rule

_lan := [
	testing.resource("net", "OS::Neutron::Net", {}),
	testing.resource("subnet", "OS::Neutron::Subnet", {"network_id": testing.ref("net")}),
	testing.resource("edge", "OS::Neutron::Router", {"external_gateway_info": {"network": "public"}}),
	testing.resource("port", "OS::Neutron::Port", {"network": testing.ref("net")}),
	testing.resource("inner", "OS::Neutron::Router", {}),
]

_found(resources) := found if {
	found := rule.deny with input as testing.document(array.concat(_lan, resources))
}

_ip := testing.resource("ip", "OS::Neutron::FloatingIP", {"port_id": testing.ref("port")})

_interface(router, subnet) := testing.resource("uplink", "OS::Neutron::RouterInterface", {
	"router": router,
	"subnet": subnet,
})

test_no_interface if testing.blamed(_found([_ip])) == {"ip"}

test_routed if _found([_ip, _interface(testing.ref("edge"), testing.ref("subnet"))]) == set()

test_router_without_gateway if {
	testing.blamed(_found([_ip, _interface(testing.ref("inner"), testing.ref("subnet"))])) == {"ip"}
}

test_separate_gateway if {
	gateway := testing.resource("gateway", "OS::Neutron::RouterGateway", {"router_id": testing.ref("inner")})
	_found([_ip, gateway, _interface(testing.ref("inner"), testing.ref("subnet"))]) == set()
}

test_router_outside if _found([_ip, _interface("shared", testing.ref("subnet"))]) == set()

test_untraced_interface if _found([_ip, _interface(testing.ref("edge"), testing.unknown)]) == set()

test_interface_on_another_network if {
	other := testing.resource("other", "OS::Neutron::Subnet", {"network": "shared"})
	testing.blamed(_found([_ip, other, _interface(testing.ref("edge"), testing.ref("other"))])) == {"ip"}
}

test_not_bound if _found([testing.resource("ip", "OS::Neutron::FloatingIP", {})]) == set()

test_subnet_given_to_opaque_resource if {
	custom := testing.resource("custom", "Corp::Uplink", {"subnets": [testing.ref("subnet")]})
	document := testing.document(array.concat(_lan, [_ip, custom]))
	rule.deny == set() with input as object.union(document, {"facts": [testing.fact("custom", "opaque", {})]})
}

_through_server(networks) := _found([
	testing.resource("server", "OS::Nova::Server", {"networks": networks}),
	testing.resource("link", "OS::Nova::FloatingIPAssociation", {"server_id": testing.ref("server")}),
])

test_first_network_of_server if {
	testing.blamed(_through_server([{"network": testing.ref("net")}, {"network": "shared"}])) == {"link"}
	_through_server([{"network": "shared"}, {"port": testing.ref("port")}]) == set()
}
