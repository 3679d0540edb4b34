package rules.heat.public_container_test

import data.guard.testing
import data.rules.heat.public_container as rule

_found(properties) := found if {
	found := rule.deny with input as testing.document([testing.resource("it", "OS::Swift::Container", properties)])
}

test_every_referrer if testing.cited(_found({"X-Container-Read": ".rlistings, .r:*"})) == {["it", "X-Container-Read"]}

test_one_domain if _found({"X-Container-Read": ".r:*.example.org"}) == set()

test_project_grant if _found({"X-Container-Read": "team:*"}) == set()

test_omitted if _found({}) == set()

test_unknown_is_reported if count(_found({"X-Container-Read": testing.unknown})) == 1

test_unknown_project if _found({"X-Container-Read": {"$unknown": {"pieces": [testing.unknown, ":*"]}}}) == set()

test_public_whatever_the_unknown if {
	some found in _found({"X-Container-Read": {"$unknown": {"pieces": [".r:*,", testing.unknown]}}})
	found.evidence[0].settled
}
