package rules.heat.volume_shrink_test

import data.guard.testing
import data.rules.heat.volume_shrink as rule

_blamed(action, properties) := testing.blamed(found) if {
	document := testing.document([testing.resource("disk", "OS::Cinder::Volume", properties)])
	changes := [{"address": "disk", "type": "OS::Cinder::Volume", "action": action, "before": {"size": 20}}]
	found := rule.deny with input as object.union(document, {"changes": changes})
}

test_smaller if _blamed("update", {"size": "9"}) == {"disk"}

test_equal if _blamed("update", {"size": 20}) == set()

test_larger if _blamed("update", {"size": 100}) == set()

test_replaced if _blamed("replace", {"size": 10}) == set()

test_size_omitted if _blamed("update", {}) == set()

test_unknown_is_reported if _blamed("update", {"size": testing.unknown}) == {"disk"}
