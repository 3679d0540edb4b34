package guard.internal.signal

import data.guard.internal.link
import data.guard.scripts

# METADATA
# description: |
#   The signals in each holder's boot config: a `call` with the `resource` that has it, a position `at`,
#   and the addresses that they go `to`. A signal whose `to` is empty may go anywhere.
in_boot_config := {address: array.concat(_user_data_signals(input.resources[address]), _init_signals(address)) |
	some address in callers
} if {
	callers := object.keys(calls)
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
sent_entry(sent) := call_entry(input.resources[sent.resource], sent.call)

# METADATA
# description: The signals in a machine's boot config.
sent_by(machine) := found if {
	found := in_boot_config[holder(machine).address]
} else := []

# METADATA
# description: A holder's user data and the configs that it runs.
boot_values(resource) := array.concat(
	[scripts.source(resource, scripts.user_data(resource))],
	[run.config | some run in runs[resource.address]],
)

# METADATA
# description: The handles that a machine's boot config uses. Any use counts as a signal.
handles_of(machine) := found if {
	count(handles) > 0
	found := _boot_handles[holder(machine).address]
} else := set()

_boot_handles := {address: handles_in(boot_values(resource)) |
	some address, resource in resources
	resource.scripts
} if {
	resources := input.resources
}

# METADATA
# description: The addresses of the resources and handles that some machine signals.
destinations := object.keys(_signallers)

# METADATA
# description: The addresses of the machines that signal a resource or handle.
senders_to(address) := {sender | some sender in _signallers[address]}

_signallers := link.grouped(_signalled)

_signalled contains [address, machine.address] if {
	some machine in machines
	some address in union({sent.to | some sent in sent_by(machine)})
}

_signalled contains [address, machine.address] if {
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
	waiter.type in machine_types
} else := {sender | some address in inboxes(waiter); some sender in senders_to(address)}

# METADATA
# description: The signals of a machine that may reach a waiter.
sent_to(machine, waiter) := [sent |
	some sent in sent_by(machine)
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
# description: The machines that wait, and whose signals all surely go elsewhere.
misdirected contains address if {
	some address, _ in waiting_machines
	not address in destinations
	machine := input.resources[address]
	count(sent_by(machine)) + count(handles_of(machine)) > 0
	every sent in sent_by(machine) {
		count(sent.to) > 0
	}
	not may_reach_otherwise(machine)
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
