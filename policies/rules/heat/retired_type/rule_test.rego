package rules.heat.retired_type_test

import data.guard.testing
import data.rules.heat.retired_type as rule

_blamed(written, type) := testing.blamed(found) if {
	resource := object.union(testing.resource("it", type, {}), {"native": {"type": written}})
	found := rule.deny with input as testing.document([resource])
}

test_retired if _blamed("OS::Nova::FloatingIP", "OS::Nova::FloatingIP") == {"it"}

test_successor if _blamed("OS::Neutron::FloatingIP", "OS::Neutron::FloatingIP") == set()

test_mapped_to_retired if _blamed("Corp::Address", "OS::Nova::FloatingIP") == {"it"}

test_mapped_away if _blamed("OS::Nova::FloatingIP", "address.yaml") == set()
