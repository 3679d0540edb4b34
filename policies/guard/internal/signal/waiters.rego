package guard.internal.signal

import data.guard
import data.guard.internal.link

# METADATA
# description: The wait conditions of the input.
wait_conditions := guard.resources("AWS::CloudFormation::WaitCondition")

# METADATA
# description: The addresses of the wait handles of the input.
handles contains handle.address if some handle in guard.resources("AWS::CloudFormation::WaitConditionHandle")

# METADATA
# description: |
#   What each resource waits for while it is created: the `count` of signals, the `timeout` in
#   seconds (null when not known), the `entry` that holds those settings, and the one to be `cited`.
creation_waits := {address: wait |
	some address, resource in resources
	resource.type in _waiter_types
	wait := _creation_wait(resource)
	not wait.count in {0, "0"}
} if {
	resources := input.resources
}

_waiter_types := machine_types | {"AWS::CloudFormation::WaitCondition"}

_creation_wait(resource) := {
	"entry": [resource, "attributes", "CreationPolicy", "ResourceSignal"],
	"cited": [resource, "attributes", "CreationPolicy"],
	"count": object.get(policy, "Count", 1),
	"timeout": _seconds_or_null(object.get(policy, "Timeout", "PT5M")),
} if {
	policy := resource.attributes.CreationPolicy.ResourceSignal
	is_object(policy)
	not policy["$unknown"]
} else := {
	"entry": [resource],
	"cited": [resource, "Handle"],
	"count": object.get(resource.properties, "Count", 1),
	"timeout": _whole_or_null(object.get(resource.properties, "Timeout", null)),
} if {
	resource.type == "AWS::CloudFormation::WaitCondition"
	guard.has_value(resource.properties.Handle)
}

# METADATA
# description: The same for groups that wait for signals during a rolling update.
update_waits := {address: wait |
	some address, group in resources
	policy := group.attributes.UpdatePolicy.AutoScalingRollingUpdate
	policy.WaitOnResourceSignals in {true, "true", "True"}
	entry := [group, "attributes", "UpdatePolicy", "AutoScalingRollingUpdate"]
	wait := {
		"entry": entry,
		"cited": guard.at(entry, "WaitOnResourceSignals"),
		"timeout": _seconds_or_null(object.get(policy, "PauseTime", "PT5M")),
	}
} if {
	resources := input.resources
}

# METADATA
# description: For each machine that waits for signals at any time, evidence of its waiting.
waiting_machines := {address: guard.present(_any_wait(address).cited) |
	some address in candidates
	input.resources[address].type in machine_types
} if {
	candidates := object.keys(creation_waits) | object.keys(update_waits)
}

_any_wait(address) := wait if {
	wait := creation_waits[address]
} else := update_waits[address]

# METADATA
# description: True unless a resource is known to have no setting that takes signals. A count of 0 is such a setting.
# scope: document
may_take_signals(resource) if {
	some path in [
		["CreationPolicy", "$unknown"],
		["CreationPolicy", "ResourceSignal"],
		["UpdatePolicy", "$unknown"],
		["UpdatePolicy", "AutoScalingRollingUpdate", "$unknown"],
		["UpdatePolicy", "AutoScalingRollingUpdate", "WaitOnResourceSignals"],
	]
	not object.get(resource.attributes, path, null) in {null, false, "false", "False"}
}

may_take_signals(resource) if {
	resource.type == "AWS::CloudFormation::WaitCondition"
	guard.may_have_value(guard.value([resource, "Handle"]))
}

# METADATA
# description: The address of a wait condition's handle, when that is a handle of the input.
handle_of(condition) := address if {
	address := condition.properties.Handle["$unknown"].resource
	address in handles
}

# METADATA
# description: The handles of the input that a value may hold, also in encoded form.
handles_in(value) := {address |
	count(handles) > 0
	walk(value, [_, inner])
	marker := inner["$unknown"]
	some address in array.concat([object.get(marker, "resource", "")], object.get(marker, "among", []))
	address in handles
}

# METADATA
# description: The addresses of the resources, other than wait conditions, that may use a handle.
handle_users(handle) := object.get(_handle_users, handle, [])

_handle_users := link.grouped(_handle_uses)

_handle_uses contains [handle, resource.address] if {
	some resource in input.resources
	resource.type != "AWS::CloudFormation::WaitCondition"
	some handle in handles_in([resource.properties, object.get(resource, ["attributes", "Metadata"], null)])
}

# METADATA
# description: True when something that is no part of a machine's boot config uses the handle.
used_beyond_machines(handle) if {
	some address in handle_users(handle)
	not input.resources[address].type in machine_types
	count(_launched_from(input.resources[address])) == 0
}

# METADATA
# description: The seconds in a duration written as PT#H#M#S. Undefined for anything else.
duration_seconds(duration) := sum([(whole_number(parts[i + 1]) * unit) | some i, unit in [3600, 60, 1]]) if {
	is_string(duration)
	duration != "PT"
	parts := regex.find_all_string_submatch_n(`^PT(?:(\d{1,15})H)?(?:(\d{1,15})M)?(?:(\d{1,15})S)?$`, duration, 1)[0]
}

# METADATA
# description: A whole number, from a number or from digits that may start with zeros. Undefined for anything else.
whole_number(value) := to_number(regex.replace(digits, `^0+(\d)`, "$1")) if {
	type_name(value) in {"string", "number"}
	digits := sprintf("%v", [value])
	regex.match(`^\d{1,18}$`, digits)
}

_seconds_or_null(duration) := found if {
	found := duration_seconds(duration)
} else := null

_whole_or_null(value) := found if {
	found := whole_number(value)
} else := null
