package rules.heat.server_port_security_groups_test

import data.guard.testing
import data.rules.heat.server_port_security_groups as rule

_found(properties) := found if {
	found := rule.deny with input as testing.document([testing.resource("it", "OS::Nova::Server", properties)])
}

test_groups_and_port if {
	found := _found({"security_groups": ["web"], "networks": [{"network": "a"}, {"port": testing.ref("nic")}]})
	testing.cited(found) == {["it", "security_groups"], ["it", "networks", 1, "port"]}
}

test_network_only if _found({"security_groups": ["web"], "networks": [{"network": "a"}]}) == set()

test_empty_groups if _found({"security_groups": [], "networks": [{"port": "p"}]}) == set()

test_groups_omitted if _found({"networks": [{"port": "p"}]}) == set()

test_unknown_networks_are_reported if count(_found({"security_groups": ["web"], "networks": testing.unknown})) == 1

_member(address) := object.union(
	testing.resource(address, "OS::Nova::Server", {"security_groups": ["web"], "networks": [{"port": "p"}]}),
	{"attributes": {"group": "pool"}},
)

test_members_give_one_finding_on_their_group if {
	members := {"attributes": {"members": ["pool/0", "pool/1"]}}
	pool := object.union(testing.resource("pool", "OS::Heat::ResourceGroup", {}), members)
	found := rule.deny with input as testing.document([pool, _member("pool/0"), _member("pool/1")])
	count(found) == 1
	testing.blamed(found) == {"pool"}
}
