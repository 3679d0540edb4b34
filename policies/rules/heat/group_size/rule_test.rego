package rules.heat.group_size_test

import data.guard.testing
import data.rules.heat.group_size as rule

_cited(type, properties) := {entry[1] | some entry in testing.cited(found)} if {
	found := rule.deny with input as testing.document([testing.resource("group", type, properties)])
}

_scaling(properties) := _cited("OS::Heat::AutoScalingGroup", properties)

test_bounds_reversed if _scaling({"min_size": 4, "max_size": "2"}) == {"min_size", "max_size"}

test_desired_too_high if {
	_scaling({"min_size": 1, "max_size": 2, "desired_capacity": 3}) == {"desired_capacity", "max_size"}
}

test_equal_bounds_without_desired if _scaling({"min_size": 0, "max_size": 0}) == set()

test_unknown_is_reported if "max_size" in _scaling({"min_size": 1, "max_size": testing.unknown})

test_negative_count if _cited("OS::Heat::ResourceGroup", {"count": -1}) == {"count"}

test_count_of_zero if _cited("OS::Heat::ResourceGroup", {"count": 0}) == set()
