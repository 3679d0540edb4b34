package rules.heat.server_rebuild_test

import data.guard.testing
import data.rules.heat.server_rebuild as rule

_cited(action) := testing.cited(found) if {
	document := testing.document([testing.resource("web", "OS::Nova::Server", {"image": "new"})])
	changes := [{"address": "web", "type": "OS::Nova::Server", "action": action, "replace_paths": [["image"]]}]
	found := rule.deny with input as object.union(document, {"changes": changes})
}

test_rebuilt if _cited("rebuild") == {["web", "image"]}

test_replaced_instead if _cited("replace") == set()

test_updated_in_place if _cited("update") == set()
