package rules.heat.inert_type_test

import data.guard.testing
import data.rules.heat.inert_type as rule

_blamed(written, type) := testing.blamed(found) if {
	resource := object.union(testing.resource("it", type, {}), {"native": {"type": written}})
	found := rule.deny with input as testing.document([resource])
}

test_stub if _blamed("OS::Glance::Image", "OS::Glance::Image") == {"it"}

test_family_of_stubs if _blamed("Corp::Pool", "OS::Neutron::LBaaS::Pool") == {"it"}

test_successor if _blamed("OS::Octavia::Pool", "OS::Octavia::Pool") == set()

test_deliberate_stub if _blamed("OS::Senlin::Cluster", "OS::Heat::None") == set()
