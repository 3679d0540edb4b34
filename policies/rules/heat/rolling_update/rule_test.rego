package rules.heat.rolling_update_test

import data.guard.testing
import data.rules.heat.rolling_update as rule

_cited(type, properties, attributes) := {entry[count(entry) - 1] | some entry in testing.cited(found)} if {
	group := object.union(testing.resource("group", type, properties), {"attributes": attributes})
	found := rule.deny with input as object.union(testing.document([group]), {"params": {"timeout_minutes": 60}})
}

_group(size, policy) := _cited("OS::Heat::ResourceGroup", {"count": size}, {"update_policy": policy})

_scaling(properties, attributes) := _cited("OS::Heat::AutoScalingGroup", properties, attributes)

test_misspelt_policy if _group(2, {"rolling_updates": {}}) == {"rolling_updates"}

test_key_of_the_other_policy if _group(2, {"batch_create": {"min_in_service": 1}}) == {"min_in_service"}

test_policy_is_no_mapping if _group(2, {"rolling_update": true}) == {"rolling_update"}

test_batch_of_zero if _group(2, {"rolling_update": {"max_batch_size": 0}}) == {"max_batch_size"}

test_negative_value if _group(2, {"rolling_update": {"min_in_service": -1}}) == {"min_in_service"}

test_duration_is_no_number if _group(2, {"rolling_update": {"pause_time": "PT5M"}}) == {"pause_time"}

test_pauses_reach_the_timeout if _group(7, {"rolling_update": {"pause_time": 600}}) == {"pause_time"}

test_pauses_just_fit if _group(12, {"rolling_update": {"pause_time": "600", "max_batch_size": 2}}) == set()

test_sizes_are_clamped if _group(2, {"rolling_update": {"min_in_service": 5, "max_batch_size": 9}}) == set()

test_policy_omitted if _cited("OS::Heat::ResourceGroup", {"count": 2}, {}) == set()

test_unknown_policy if _group(2, testing.unknown) == set()

test_unknown_value_is_reported if _group(2, {"rolling_update": {"pause_time": testing.unknown}}) == {"pause_time"}

test_policy_on_scaling_group if _scaling({}, {"update_policy": {"rolling_update": {}}}) == {"update_policy"}

test_scaling_group_pauses if {
	_scaling({"min_size": 1, "desired_capacity": 3, "rolling_updates": {"pause_time": 1800}}, {}) == {"pause_time"}
	_scaling({"min_size": 2, "max_size": 9, "rolling_updates": {"pause_time": 1800}}, {}) == set()
}
