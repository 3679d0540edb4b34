package guard.internal.signal

import data.guard.scripts

# METADATA
# description: |
#   The signals in each holder's boot config: calls, with the `entry` to cite, a position `at`,
#   and the addresses that they go `to`. A signal whose `to` is empty may go anywhere.
signals := {address: array.concat(_user_data_signals(resource), _init_signals(address)) |
	some address, _ in calls
	resource := input.resources[address]
}

_user_data_signals(resource) := [_signal(resource, call, []) | some call in user_data_calls(resource, "signal")]

_init_signals(address) := [_signal(input.resources[run.source], call, position(run, keys)) |
	some run in runs[address]
	some call in calls[run.source]
	call.kind == "signal"
	call.script.path[3] == run.name
	call.stack != "other"
	keys := array.slice(call.script.path, 4, 6)
]

_signal(resource, call, script_at) := {
	"call": call,
	"resource": resource.address,
	"at": array.concat(script_at, [call.index]),
	"to": _destinations(call),
}

# Undefined for a cfn-signal that is given neither a resource nor a URL, since that sends nothing.
_destinations(call) := {call.target} if {
	call.target != null
} else := set() if {
	call.name != null
} else := handles_in(call.command.words) if {
	call.command.program != "cfn-signal"
} else := handles_in(call.command.words) if {
	count(call.command.operands) > 0
} else := handles_in(call.command.words) if {
	count(handles_in(call.command.words)) > 0
}

# METADATA
# description: Evidence for a signal.
signal_entry(sent) := call_entry(input.resources[sent.resource], sent.call)

# METADATA
# description: The signals in a machine's boot config.
signals_of(machine) := object.get(signals, holder(machine).address, [])

# METADATA
# description: A holder's user data and the configs that it runs.
boot_values(resource) := array.concat(
	[scripts.source(resource, scripts.user_data(resource))],
	[run.config | some run in runs[resource.address]],
)

# METADATA
# description: The handles that a machine's boot config uses. Any use counts as a signal.
handles_of(machine) := object.get(_boot_handles, holder(machine).address, set())

_boot_handles := {resource.address: handles_in(boot_values(resource)) |
	count(handles) > 0
	some resource in input.resources
	resource.scripts
}

# METADATA
# description: The machines that signal each resource or handle.
signallers := _signallers

_signallers[address] contains machine.address if {
	some machine in machines
	some address in union({sent.to | some sent in signals_of(machine)})
}

_signallers[address] contains machine.address if {
	count(handles) > 0
	some machine in machines
	some address in handles_of(machine)
}

# METADATA
# description: The addresses at which a waiter takes signals, which are its own and its handle's.
inboxes(waiter) := found if {
	found := {waiter.address, handle_of(waiter)}
} else := {waiter.address}

# METADATA
# description: The addresses of the machines whose boot a waiter waits for.
senders(waiter) := {waiter.address} if {
	waiter.type in _machine_types
} else := union({signallers[address] | some address in inboxes(waiter)})

# METADATA
# description: The signals of a machine that may reach a waiter.
signals_to(machine, waiter) := [sent |
	some sent in signals_of(machine)
	_may_reach(sent.to, inboxes(waiter))
]

_may_reach(to, addresses) if {
	count(to) == 0
} else if {
	count(to & addresses) > 0
}

# METADATA
# description: The commands in a machine's user data that signal a waiter's handle without cfn-signal, by index.
raw_signals(machine, waiter) := {index: command |
	handle := handle_of(waiter)
	some index, command in scripts.user_data(holder(machine)).commands
	command.program in _downloaders
	handle in handles_in(command.words)
}

# METADATA
# description: True when another machine may be the one to signal this one.
signalled_by_another(machine) if {
	some address in signallers[machine.address]
	address != machine.address
}

# METADATA
# description: The machines that wait, and whose signals all surely go elsewhere.
misdirected contains address if {
	some address, _ in waiting_machines
	machine := input.resources[address]
	not signallers[address]
	count(signals_of(machine)) + count(handles_of(machine)) > 0
	every sent in signals_of(machine) {
		count(sent.to) > 0
	}
	not signalled_by_other_means
}

# METADATA
# description: A signal's exit code, or null when it has none.
exit_code(command) := _option(command, ["-e", "--exit-code"])

# METADATA
# description: What a signal reports, "success" or "failure". Undefined when that is computed.
fixed_status(command) := _status(_option(command, ["-e", "--exit-code", "-s", "--success", "--status", "-status"]))

_status(value) := "success" if {
	value == null
} else := "success" if {
	is_string(value)
	lower(value) in {"0", "true", "success"}
} else := "failure" if {
	is_string(value)
	regex.match(`(?i)^(\d+|false|failure)$`, value)
}
