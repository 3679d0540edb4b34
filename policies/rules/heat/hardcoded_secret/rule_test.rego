package rules.heat.hardcoded_secret_test

import data.guard.testing
import data.rules.heat.hardcoded_secret as rule

_for_parameter(more) := found if {
	parameter := object.union({"address": "p", "name": "db_password", "type": "string"}, more)
	found := rule.deny with input as {"parameters": {"p": parameter}}
}

_for_resource(type, properties, supplied) := found if {
	resource := object.union(testing.resource("it", type, properties), {"supplied": supplied})
	found := rule.deny with input as testing.document([resource])
}

test_default_is_cited_as_secret if {
	some found in _for_parameter({"default": "example", "sensitive": true})
	found.evidence == [{"entry": ["p", "default"], "secret": true}]
}

test_empty_default if _for_parameter({"default": ""}) == set()

test_default_omitted if _for_parameter({"value": "given"}) == set()

test_literal if testing.cited(_for_resource("OS::Nova::Server", {"admin_pass": "x"}, {})) == {["it", "admin_pass"]}

test_database_user if {
	found := _for_resource("OS::Trove::Instance", {"users": [{"password": "x"}]}, {})
	testing.cited(found) == {["it", "users", 0, "password"]}
}

test_from_a_function if _for_resource("OS::Keystone::User", {"password": "x"}, {"password": []}) == set()

test_unknown if _for_resource("OS::Keystone::User", {"password": testing.unknown}, {}) == set()
