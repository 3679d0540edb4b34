package rules.signal.deadlock_test

import data.guard.internal.signal.fixture_test as f
import data.guard.testing
import data.rules.signal.deadlock as rule

_found(resources) := f.verdicts(found) if {
	found := rule.deny with input as testing.document(resources)
}

_record(name, machine) := testing.resource(
	sprintf("%sName", [machine]), "AWS::Route53::RecordSet",
	{"Name": name, "ResourceRecords": [testing.attribute(machine, "PrivateIp")]},
)

_waiter(address, line) := f.instance(address, [line, f.signal(address)], f.waits({}))

_own_name(line) := _found([_waiter("A", line), _record("a.example.", "A")])

test_own_record if _own_name("join https://A.example.:7000") == {"A": "fail"}

test_part_of_another_name if _own_name("join mya.example a.example.old x.a.example a.example$x") == {}

test_declarations_and_comments if {
	every line in ["hostname a.example", "tee /etc/hosts a.example", "echo server_name a.example;", "# a.example"] {
		_own_name(line) == {}
	}
}

test_after_the_signal if {
	_found([f.instance("A", [f.signal("A"), "ping a.example"], f.waits({})), _record("a.example", "A")]) == {}
}

test_cloud_config_settings_count_below_the_signal if {
	machine := f.instance("A", ["#cloud-config", f.signal("A"), "server: a.example"], f.waits({}))
	without_command := json.patch(machine, [{"op": "remove", "path": "scripts/0/commands/2"}])
	_found([without_command, _record("a.example", "A")]) == {"A": "fail"}
	_found([machine, _record("a.example", "A")]) == {}
}

test_nothing_waits if {
	every attributes in [{}, f.waits({"Count": 0})] {
		_found([f.instance("A", ["ping a.example"], attributes), _record("a.example", "A")]) == {}
	}
}

test_unknown_name_matches_only_itself if {
	_found([_waiter("A", "ping $Name"), _record({"$unknown": {"name": "$Name"}}, "A")]) == {"A": "fail"}
	_found([_waiter("A", "ping $Other"), _record({"$unknown": {"name": "$Name"}}, "A")]) == {}
}

test_two_that_name_each_other if {
	machines := [_waiter("A", "ping b.example"), _waiter("B", "ping a.example"), _waiter("C", "ping a.example")]
	records := [_record("a.example", "A"), _record("b.example", "B")]
	found := rule.deny with input as testing.document(array.concat(machines, records))
	testing.blamed(found) == {"A", "B"}
	{finding.cycle | some finding in found} == {{"A": {"BName"}, "B": {"AName"}}}
}

test_volume_attachment if {
	properties := {"InstanceId": testing.ref("A"), "Device": "/dev/sdf"}
	mount := testing.resource("Mount", "AWS::EC2::VolumeAttachment", properties)
	_found([_waiter("A", "mount /dev/sdf"), mount]) == {"A": "fail"}
	_found([_waiter("A", "mount /dev/sdfg"), mount]) == {}
}

test_only_sender_depends_on_the_wait_condition if {
	late := object.union(f.instance("A", ["cfn-signal @Handle"], {}), {"depends_on": ["Handle", "Wait"]})
	_found([late, f.handle, f.condition({})]) == {"Wait": "fail"}
	_found([late, f.instance("B", ["cfn-signal @Handle"], {}), f.handle, f.condition({})]) == {}
}
