package rules.signal.never_sent_test

import data.guard.internal.signal.fixture_test as f
import data.guard.testing
import data.rules.signal.never_sent as rule

_found(resources) := f.verdicts(found) if {
	found := rule.deny with input as testing.document(resources)
}

_waiter(lines) := f.instance("A", lines, f.waits({}))

test_no_signal if _found([_waiter(["start"])]) == {"A": "fail"}

test_no_user_data if _found([f.resource("A", "AWS::EC2::Instance", {}, f.waits({}))]) == {"A": "fail"}

test_reason_is_no_resource if _found([_waiter(["cfn-signal --stack STACK -r A"])]) == {"A": "fail"}

test_signal_to_another_stack if _found([_waiter(["cfn-signal --stack other --resource A"])]) == {"A": "fail"}

test_other_stack_is_named_as_the_cause if {
	some found in rule.deny with input as testing.document([_waiter(["cfn-signal --stack other --resource A"])])
	contains(found.message, "AWS::StackName")
}

test_own_stack_spelled_out_by_the_cdk if {
	every id in ["WebC1063A87", "WebC1063A87a1b2c3d4e5f60718"] {
		_found([f.instance(id, [$"cfn-signal --stack Shop --resource {id}"], f.waits({}))]) == {}
	}
	traced := object.union(f.waits({}), {"Metadata": {"aws:cdk:path": "Shop/A"}})
	_found([f.instance("A", ["cfn-signal --stack Shop --resource A"], traced)]) == {}
}

test_signal if _found([_waiter([f.signal("A")])]) == {}

test_signal_in_a_config if {
	config := f.metadata({"config": {"commands": {"last": {"command": f.signal("A")}}}})
	_found([f.instance("A", [f.init("A")], object.union(config, f.waits({})))]) == {}
	_found([f.instance("A", ["start"], object.union(config, f.waits({})))]) == {"A": "fail"}
}

test_fetched_code if _found([_waiter(["wget url"])]) == {}

test_call_through_a_variable_is_undecided if _found([_waiter(["tool=/opt/cfn-signal"])]) == {"A": "undecided"}

test_launch_template if {
	rolling := {"UpdatePolicy": {"AutoScalingRollingUpdate": {"WaitOnResourceSignals": true}}}
	_found([f.group("G", rolling), f.template("Template", ["start"])]) == {"G": "fail"}
	_found([f.group("G", rolling)]) == {}
}

test_other_senders if {
	_found([_waiter(["start"]), f.instance("B", [f.signal("A")], {})]) == {}
	_found([_waiter(["start"]), testing.resource("F", "AWS::Lambda::Function", {"Code": "signal_resource()"})]) == {}
	_found([_waiter(["start"]), testing.resource("R", "AWS::IAM::Role", {"Action": "SignalResource"})]) == {"A": "fail"}
}

test_unused_handle if {
	_found([f.handle, f.condition({})]) == {"Wait": "fail"}
	_found([f.handle, f.condition({"Count": 0})]) == {}
	_found([f.handle, f.condition({"Count": testing.unknown})]) == {"Wait": "undecided"}
	_found([f.handle, f.condition({}), testing.resource("F", "Custom::F", {"Url": testing.ref("Handle")})]) == {}
	unseen := testing.resource("F", "Custom::F", {"Url": testing.optional})
	_found([f.handle, f.condition({}), unseen]) == {"Wait": "fail"}
	_found([f.handle, f.condition({}), object.union(unseen, {"may_depend_on_more": true})]) == {"Wait": "undecided"}
}
