# METADATA
# title: A signal waits for something that waits for the signal
# description: >-
#   The stack waits for a signal that a boot script can send only after something that is created after that signal.
#   It hangs until the timeout and rolls back.
# custom:
#   severity: error
#   formats: [cloudformation]
#   types: [AWS::EC2::Instance, AWS::AutoScaling::AutoScalingGroup]
#   remedy: >-
#     Drop the instances' CreationPolicy, have them signal a WaitConditionHandle, and make only what needs them
#     ready depend on the WaitCondition; the scripts must then retry. For DNS records you can instead point them at
#     separate network interfaces and make the instances depend on the records. A sender must not depend on its
#     own wait condition.
package rules.signal.deadlock

import data.guard
import data.guard.internal.signal

deny contains guard.with_cycle(guard.finding(_messages[cause.kind], evidence), _edges_for(address)) if {
	some address, _ in _hidden
	cause := _cause(address)
	evidence := array.concat([guard.present(signal.creation_waits[address].cited)], cause.evidence)
}

_messages := {
	"record": concat(" ", [
		"the signal is sent only after the boot config has used a DNS name (assuming that it is looked up)",
		"whose record is created only after the signal; signal a separate wait condition instead,",
		"or point the record at a separate network interface",
	]),
	"attachment": concat(" ", [
		"the signal is sent only after the boot config has used a device that is attached only after the signal;",
		"signal a separate wait condition instead",
	]),
	"sender": "the only machine that signals this wait condition is created after it",
}

# The hidden edges from each waiter, with their reasons.
_needs := {address: needs |
	some address, wait in signal.creation_waits
	waiter := input.resources[address]
	used := _used(waiter, wait)
	needs := used | _only_sender(waiter, used)
	count(needs) > 0
}

_hidden := {address: {need.address | some need in needs} | some address, needs in _needs}

_graph := object.union(guard.dependency_graph, {address: (edges | _depends_on(address)) |
	some address, edges in _hidden
})

_depends_on(address) := {other | some other in input.resources[address].depends_on}

# A need on a cycle. Those that close one without the help of other waiters come first, as the plainest to explain.
_cause(address) := found if {
	found := _on_cycle(address, guard.dependency_graph)
} else := _on_cycle(address, _graph)

_on_cycle(address, edges) := need if {
	address in graph.reachable(edges, _hidden[address])
	need := min({need | some need in _needs[address]; address in graph.reachable(edges, {need.address})})
}

# Only the edges that the engine needs to print this waiter's chain, so that findings stay small.
_edges_for(address) := {address: {need.address}} if {
	need := _on_cycle(address, guard.dependency_graph)
} else := object.union(
	object.filter(_hidden, graph.reachable(_graph, _hidden[address])),
	{address: {_cause(address).address}},
)

# What the senders use before they signal. Nothing when enough of them use nothing.
_used(waiter, wait) := union({needs | some needs in by_sender}) if {
	count(_records) + count(_attachments) > 0
	by_sender := {address: _used_by(input.resources[address], waiter) | some address in signal.senders(waiter)}
	not _enough({address | some address, needs in by_sender; count(needs) == 0}, wait)
} else := set()

_enough(senders, wait) if signal.instance_count(senders) >= guard.number(wait.count)

_used_by(machine, waiter) := {{"address": needed.address, "kind": needed.kind, "evidence": [found.entry, needed.entry]} |
	some found in signal.texts_until(signal.holder(machine), _last_signal(machine, waiter))
	some needed in (_records_in(found.text, machine) | _attachments_in(found.text, machine))
}

_last_signal(machine, waiter) := found if {
	found := max(signal.signal_positions(machine, waiter))
} else := signal.end_of_boot

_records_in(text, machine) := {record |
	names := _records[machine.scope]
	some name in (signal.names_in(text) & _record_names[machine.scope])
	some record in names[name]
}

_attachments_in(text, machine) := {attachment |
	devices := _attachments[machine.address]
	some device in (signal.paths_in(text) | signal.names_in(text))
	some attachment in devices[device]
}

_records := _by_name

_record_names := {scope: object.keys(names) | some scope, names in _records}

_by_name[record.scope][name] contains {"address": record.address, "kind": "record", "entry": guard.settled(entry)} if {
	some entry in _name_entries
	record := entry[0]
	name := trim_suffix(_identified(entry), ".")
	name != ""
}

_name_entries contains [record, "Name"] if some record in guard.resources("AWS::Route53::RecordSet")

_name_entries contains [group, "RecordSets", index, "Name"] if {
	some group in guard.resources("AWS::Route53::RecordSetGroup")
	some index, _ in group.properties.RecordSets
}

_attachments := _by_device

_by_device[instance.address][_identified(entry)] contains needed if {
	some attachment in guard.resources("AWS::EC2::VolumeAttachment")
	instance := guard.target(attachment, "InstanceId")
	entry := [attachment, "Device"]
	needed := {"address": attachment.address, "kind": "attachment", "entry": guard.settled(entry)}
}

_identified(entry) := signal.spelled(text) if {
	text := guard.value(entry)
	guard.same(text, text)
}

_only_sender(waiter, used) := {{"address": address, "kind": "sender", "evidence": [signal.user_data_entry(sender)]} |
	waiter.type == "AWS::CloudFormation::WaitCondition"
	senders := signal.senders(waiter)
	count(senders) == 1
	sender := input.resources[min(senders)]
	not _signalled_beyond_machines(waiter)
	some address in _start_of(sender, used)
}

_signalled_beyond_machines(waiter) if signal.used_beyond_machines(signal.handle_of(waiter))

# A sender has only to start. If its own signal comes later and needs more, that holds up nothing here.
_start_of(sender, used) := _depends_on(sender.address) if {
	own := {need.address | some need in _used(sender, signal.creation_waits[sender.address])}
	count(own - {need.address | some need in used}) > 0
} else := {sender.address}
