package rules.heat.open_admin_port_test

import data.guard.testing
import data.rules.heat.open_admin_port as rule

_found(type, properties) := found if {
	document := testing.document([testing.resource("it", type, properties)])
	found := rule.deny with input as object.union(document, {"params": {"ports": [22, 3389]}})
}

_inline(settings) := _found("OS::Neutron::SecurityGroup", {"rules": [settings]})

_separate(settings) := _found("OS::Neutron::SecurityGroupRule", settings)

_ssh(more) := object.union({"protocol": "tcp", "port_range_min": "22", "port_range_max": 22}, more)

test_open_to_all if {
	every prefix in ["0.0.0.0/0", "::/0"] {
		["it", "rules", 0, "remote_ip_prefix"] in testing.cited(_inline(_ssh({"remote_ip_prefix": prefix})))
	}
}

test_source_omitted if count(_inline(_ssh({}))) == 1

test_everything_omitted if count(_inline({})) == 1

test_range_covers_port if count(_separate({"port_range_min": 3000, "port_range_max": 4000})) == 1

test_range_misses_port if _separate({"port_range_min": 23, "port_range_max": 3388}) == set()

test_narrow_prefix if _inline(_ssh({"remote_ip_prefix": "10.0.0.0/8"})) == set()

test_egress if _inline(_ssh({"direction": "egress"})) == set()

test_udp if _inline(_ssh({"protocol": "udp"})) == set()

test_group_without_mode if count(_inline(_ssh({"remote_group_id": testing.ref("peers")}))) == 1

test_group_with_mode if _inline(_ssh({"remote_mode": "remote_group_id"})) == set()

test_remote_group if _separate(_ssh({"remote_group": testing.ref("peers")})) == set()

test_no_rules if _found("OS::Neutron::SecurityGroup", {}) == set()

test_unknown_is_cited if {
	["it", "rules", 0, "direction"] in testing.cited(_inline(_ssh({"direction": testing.unknown})))
}
