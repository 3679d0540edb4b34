package rules.batch.security_groups_conflict_test

import data.guard.internal.batch_test as fixture
import data.guard.testing
import data.rules.batch.security_groups_conflict as rule

_verdict(doc) := testing.verdict(found, doc) if {
	found := rule.deny with input as doc
}

_own := {"SecurityGroupIds": [testing.unknown]}

_on_interface := {"NetworkInterfaces": [{"Groups": ["sg-1"]}]}

test_both if _verdict(fixture.pair(_own, _on_interface)) == "fail"

test_interface_only if _verdict(fixture.pair({}, _on_interface)) == "pass"

test_top_level_in_template if _verdict(fixture.pair(_own, _own)) == "pass"

test_interface_without_groups if _verdict(fixture.pair(_own, {"NetworkInterfaces": [{"DeviceIndex": 0}]})) == "pass"

test_unknown_interfaces if _verdict(fixture.pair(_own, {"NetworkInterfaces": testing.optional})) == "unknown"

test_unknown_type if _verdict(fixture.pair(object.union(_own, {"Type": testing.unknown}), _on_interface)) == "unknown"
