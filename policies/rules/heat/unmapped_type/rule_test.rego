package rules.heat.unmapped_type_test

import data.guard.testing
import data.rules.heat.unmapped_type as rule

_fails(type, environment, known_types) if {
	facts := [testing.fact("part", "unresolved-type", {"type": type, "written": type, "environment": environment})]
	found := rule.deny with input as {"facts": facts, "params": {"known_types": known_types}}
	testing.blamed(found) == {"part"}
}

test_custom_type_with_environment if _fails("Corp::Db", true, [])

test_custom_type_without_environment if not _fails("Corp::Db", false, [])

test_custom_service_without_environment if not _fails("OS::Corp::Db", false, [])

test_misspelt_built_in_type if _fails("OS::Neutron::Network", false, [])

test_variant_of_built_in_type if not _fails("OS::Nova::Server::Cirros", false, [])

test_plug_in if not _fails("Corp::Sql::Db", true, ["Corp::*"])

test_another_plug_in if _fails("Corp::Db", true, ["Vendor::*"])
