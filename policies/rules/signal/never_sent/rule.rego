# METADATA
# title: Nothing sends the signal that the stack waits for
# description: The stack waits until the timeout and rolls back.
# custom:
#   severity: error
#   formats: [cloudformation]
#   types: [AWS::EC2::Instance, AWS::AutoScaling::AutoScalingGroup, AWS::CloudFormation::WaitCondition]
#   remedy: End the boot script with a call of cfn-signal for this resource or its handle, or stop waiting for one.
package rules.signal.never_sent

import data.guard
import data.guard.internal.signal
import data.guard.scripts

deny contains guard.finding("waits for a signal, but its boot config sends none", [waiting, _boot_entry(machine)]) if {
	some address, waiting in signal.waiting_machines
	machine := input.resources[address]
	count(signal.signals_of(machine)) == 0
	count(signal.handles_of(machine)) == 0
	not signal.signallers[address]
	not signal.launched_from_outside(machine)
	not signal.opaque(signal.holder(machine))
	not signal.signalled_by_other_means
}

deny contains guard.finding("waits for a signal, but nothing uses its handle", evidence) if {
	some condition in signal.wait_conditions
	signal.creation_waits[condition.address]
	not condition.attributes.CreationPolicy
	handle := input.resources[signal.handle_of(condition)]
	handle.scope == condition.scope
	not signal.signallers[handle.address]
	not signal.handle_users[handle.address]
	not signal.signalled_by_other_means
	evidence := [guard.settled([condition, "Handle"]), [handle]]
}

_boot_entry(machine) := guard.undecided(signal.user_data_entry(machine)) if {
	_may_hide_signal(signal.holder(machine))
} else := signal.user_data_entry(machine)

_may_hide_signal(holder) if scripts.user_data(holder).incomplete

_may_hide_signal(holder) if {
	# A signal that was split into a command and still does not count is no hidden one.
	not "signal" in {call.kind | some call in signal.calls[holder.address]}
	signal.hints_at(signal.boot_values(holder), `cfn-signal|signal[-_]resource|SignalResource|Send-CFNResourceSignal`)
}
