package rules.signal.count_unreachable_test

import data.guard.internal.signal.fixture_test as f
import data.guard.testing
import data.rules.signal.count_unreachable as rule

_found(resources) := f.verdicts(found) if {
	found := rule.deny with input as testing.document(resources)
}

_group(attributes) := _found([f.group("G", attributes), f.template("Template", [f.signal("G")])])

_pair(line) := _found([f.instance("A", [line], {}), f.handle, f.condition({"Count": 2})])

test_instance if _found([f.instance("A", [f.signal("A")], f.waits({"Count": "2"}))]) == {"A": "fail"}

test_above_the_size if _group(f.waits({"Count": 3})) == {"G": "fail"}

test_other_machines_add_nothing_to_a_group if {
	group := [f.group("G", f.waits({"Count": 3})), f.template("Template", [f.signal("G")])]
	_found(array.concat(group, [f.instance("B", [f.signal("G")], {})])) == {"G": "fail"}
}

test_equal_to_the_size if _group(f.waits({"Count": 2})) == {}

test_count_omitted if _group(f.waits({})) == {}

test_unknown_count_is_cited if {
	group := f.group("G", f.waits({"Count": testing.unknown}))
	found := rule.deny with input as testing.document([group])
	["G", "attributes", "CreationPolicy", "ResourceSignal", "Count"] in testing.cited(found)
}

test_missing_signals_tolerated if {
	tolerant := {"CreationPolicy": {"AutoScalingCreationPolicy": {"MinSuccessfulInstancesPercent": 50}}}
	_group(object.union(f.waits({"Count": 3}), tolerant)) == {}
}

test_wait_condition if _pair("cfn-signal @Handle") == {"Wait": "fail"}

test_own_id if _pair("cfn-signal --id first @Handle") == {}

test_sent_with_curl if _pair("curl @Handle") == {}
