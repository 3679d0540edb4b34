# METADATA
# title: Data is left behind while an empty successor is created
# description: The old resource is kept outside the stack, and the application gets a new one without its data.
# custom:
#   severity: warning
#   types: ["*"]
#   remedy: If it was renamed, restore the name. Otherwise import the old resource, or copy its data.
#   basis: The resource reference, DeletionPolicy
#   yields: true
package rules.change.left_behind

import data.guard
import data.guard.internal.change
import data.guard.internal.succession

deny contains change.deletion(found, planned, {}) if {
	some planned in change.leaving
	planned.action != "replace"
	_is_let_go(planned)
	change.stateful(planned)
	not planned.address in _namesakes
	not _successor(planned) in _taken
	successor := input.resources[_successor(planned)]
	found := guard.finding("a resource that holds data is let go, and an empty one is created", [[planned], [successor]])
}

_is_let_go(planned) if planned.action == "forget"

_is_let_go(planned) if planned.retained

_successor(planned) := address if {
	address := change.look_alike(planned)
} else := change.created[object.get(planned, "native_type", planned.type)][0]

# change/name-taken reports these.
_namesakes contains pair.old.address if some pair in succession.pairs

# What follows a resource that is really deleted does not follow one that is let go as well.
_taken contains change.look_alike(planned) if {
	some planned in change.deleted
	change.stateful(planned)
}
