package rules.signal.load_balancer_not_waiting_test

import data.guard.internal.signal.fixture_test as f
import data.guard.testing
import data.rules.signal.load_balancer_not_waiting as rule

_found(resources) := f.verdicts(found) if {
	found := rule.deny with input as testing.document(resources)
}

_group := testing.resource("Group", "AWS::ElasticLoadBalancingV2::TargetGroup", {"Targets": [{"Id": testing.ref("A")}]})

_signalling := f.instance("A", [f.init("A"), "cfn-signal @Handle"], {})

test_instance_being_set_up if _found([_group, f.instance("A", [f.init("A")], {})]) == {"Group": "fail"}

test_waiter if _found([_group, f.instance("A", [f.init("A")], f.waits({}))]) == {}

test_unknown_policy if _found([_group, f.instance("A", [f.init("A")], {"CreationPolicy": testing.optional})]) == {}

test_no_cfn_init if _found([_group, f.instance("A", ["start"], {})]) == {}

test_wait_condition if {
	_found([_group, _signalling, f.handle, f.condition({})]) == {"Group": "fail"}
	_found([object.union(_group, {"depends_on": ["A", "Wait"]}), _signalling, f.handle, f.condition({})]) == {}
}

test_listener_waits if {
	forwards := {"DefaultActions": [{"TargetGroupArn": testing.ref("Group")}]}
	listener := testing.resource("Listener", "AWS::ElasticLoadBalancingV2::Listener", forwards)
	waiting := object.union(listener, {"depends_on": ["Group", "Wait"]})
	_found([_group, waiting, _signalling, f.handle, f.condition({})]) == {}
}
