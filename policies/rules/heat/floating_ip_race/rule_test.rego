package rules.heat.floating_ip_race_test

import data.guard.testing
import data.rules.heat.floating_ip_race as rule

_lan := [
	testing.resource("net", "OS::Neutron::Net", {}),
	testing.resource("subnet", "OS::Neutron::Subnet", {"network_id": testing.ref("net")}),
	testing.resource("edge", "OS::Neutron::Router", {"external_gateway_info": {"network": "public"}}),
	testing.resource("port", "OS::Neutron::Port", {"network": testing.ref("net")}),
	testing.resource("pinned", "OS::Neutron::Port", {
		"network": testing.ref("net"),
		"fixed_ips": [{"subnet_id": testing.ref("subnet")}],
	}),
	testing.resource("uplink", "OS::Neutron::RouterInterface", {
		"router": testing.ref("edge"),
		"subnet": testing.ref("subnet"),
	}),
]

_found(resources) := found if {
	found := rule.deny with input as testing.document(array.concat(_lan, resources))
}

_link(port) := testing.resource("link", "OS::Neutron::FloatingIPAssociation", {"port_id": testing.ref(port)})

_ip := testing.resource("ip", "OS::Neutron::FloatingIP", {"port_id": testing.ref("port")})

test_association_without_path if testing.cited(_found([_link("port")])) == {["link", "port_id"], ["uplink"]}

test_path_through_another_resource if {
	between := testing.resource("between", "OS::Heat::None", {"after": testing.ref("uplink")})
	_found([between, object.union(_link("port"), {"depends_on": ["between"]})]) == set()
}

test_port_names_the_subnet if _found([_link("pinned")]) == set()

test_floating_ip_with_port if _found([_ip]) == set()

test_heat_orders_only_within_a_template if testing.blamed(_found([object.union(_ip, {"scope": "part/"})])) == {"ip"}

test_template_with_gateway if {
	_found([_link("port"), testing.resource("gateway", "OS::Neutron::RouterGateway", {})]) == set()
}

test_undecided_dependency if {
	some found in _found([object.union(_link("port"), {"may_depend_on_more": true})])
	found.evidence[0].undecided
}
