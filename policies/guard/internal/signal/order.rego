package guard.internal.signal

# METADATA
# description: The positions at which a machine is known to report success to a waiter, if all goes well.
success_positions(machine, waiter) := {at |
	some sent in _hopeful_signals(machine, waiter)
	some at in _sites(sent)
} | {[index] |
	some index, command in raw_signals(machine, waiter)
	not deferred(command)
}

# METADATA
# description: A position after all others.
end_of_boot := ["end"]

# METADATA
# description: The earliest position at which a machine may report success to a waiter. Undefined when none is seen.
first_success(machine, waiter) := min(success_positions(machine, waiter) | {_earliest(sent) |
	some sent in _hopeful_signals(machine, waiter)
	count(_sites(sent)) == 0
})

_hopeful_signals(machine, waiter) := [sent |
	some sent in sent_to(machine, waiter)
	not _reports_failure(sent.call.command)
]

_reports_failure(command) if fixed_status(command) == "failure"

# A signal in a function is sent where the function is called.
_sites(sent) := {sent.at} if {
	not deferred(sent.call.command)
} else := {array.concat(array.slice(sent.at, 0, count(sent.at) - 1), [index]) |
	some index, command in sent.call.script.commands
	command.program == sent.call.command.function
	not deferred(command)
}

_earliest(sent) := end_of_boot if {
	_trapped(sent.call)
} else := sent.at

_trapped(call) if "trap" in call.command.within

_trapped(call) if {
	some command in call.script.commands
	"trap" in command.within
	command.program == call.command.function
}

# METADATA
# description: True when a trap in the holder's user data sends a signal.
sent_from_trap(resource) if {
	some call in user_data_calls(resource, "signal")
	_trapped(call)
}
