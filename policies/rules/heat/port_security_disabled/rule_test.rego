package rules.heat.port_security_disabled_test

import data.guard.testing
import data.rules.heat.port_security_disabled as rule

_found(properties) := found if {
	found := rule.deny with input as testing.document([testing.resource("it", "OS::Neutron::Port", properties)])
}

test_off if testing.cited(_found({"port_security_enabled": false})) == {["it", "port_security_enabled"]}

test_off_as_text if count(_found({"port_security_enabled": "False"})) == 1

test_on if _found({"port_security_enabled": true}) == set()

test_omitted if _found({}) == set()

test_unknown_is_reported if count(_found({"port_security_enabled": testing.unknown})) == 1
