# METADATA
# title: A name is spelled out instead of referred to
# description: Nothing orders the two resources, so they are created in parallel and the deploy fails on some runs.
# custom:
#   severity: warning
#   formats: [terraform, cloudformation]
#   types: ["*"]
#   remedy: Replace the name with a reference to the resource, or declare the dependency.
#   basis: The service specification's relationships; API models, the create calls
#   yields: true
package rules.graph.missing_dependency

import data.guard
import data.guard.fix
import data.guard.internal.link
import data.guard.internal.order
import data.guard.internal.prerequisites
import data.guard.internal.probes

deny contains fix.depend(found, user, named) if {
	some [address, [user_address, keys]] in _spelled_out
	named := input.resources[address]
	user := input.resources[user_address]
	not guard.reaches(user, named)

	# Spelling the name out is how such a cycle is broken.
	not guard.reaches(named, user)
	message := sprintf("spells out the name of %s without depending on it", [address])
	found := guard.finding(message, [_judged(user, array.concat([user], keys)), [named]])
}

deny contains _fixed(guard.with_remedy(guard.finding(message, evidence), "Declare the dependency."), user, needed) if {
	some [need, user] in probes.users(prerequisites.unnamed)
	guard.may_be_new(user)
	needed := prerequisites.meeting(need, user)
	count(needed) > 0
	every other in needed {
		other.action in {"create", "replace"}
		not guard.reaches(user, other)
	}
	message := $"needs {need.what}, and does not depend on {needed[0].address}"
	evidence := [_judged(user, [user]), [needed[0]]]
}

# Which of several to wait for is a choice.
_fixed(found, user, needed) := fix.depend(found, user, needed[0]) if {
	count(needed) == 1
} else := found

_spelled_out contains [address, [user.address, keys]] if {
	some user in input.resources
	some [path, address] in link.unordered(user)
	user.action != "no-op"
	named := input.resources[address]

	# What exists already is there in time.
	named.action in {"create", "replace"}
	address != user.address
	keys := link.keys(path)
	value := guard.value(array.concat([user], keys))
	not is_array(value)
	not _is_reference(value)
	prerequisites.must_exist(user, path, named)
	not _is_a_satellites(user, keys[0])
}

_is_reference(value) if value["$unknown"].resource

# What a satellite supplied is sent by that satellite, after its own dependencies.
_is_a_satellites(user, property) if {
	input.format == "terraform"
	some satellite in guard.referrers(user, "*")
	satellite.type == satellite.native.type
	satellite.properties[property]
}

_judged(user, entry) := guard.undecided(entry) if user.address in order.incomplete

else := guard.settled(entry)
