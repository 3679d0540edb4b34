# METADATA
# title: New resources that have the name of one that goes
package guard.internal.succession

import data.guard
import data.guard.internal.change
import data.guard.internal.identity
import data.guard.internal.link

# METADATA
# description: Each `old` change, a deletion or replacement, with the `new` resource that takes its identity.
pairs contains {"old": old, "new": new} if {
	some type in _new_types
	parts := identity.parts(type)
	some new in guard.resources(type)
	guard.may_be_new(new)
	not identity.shares(new)
	values := identity.values(type, parts, new.properties)

	# A name within a new parent is free.
	not change.renewed(values)
	some address in _leaving[[identity.space(type), values]]
	old := change.by_address[address]
	not _elsewhere(old, new)
}

_leaving := link.grouped([[[identity.space(planned.type), values], planned.address] |
	some planned in change.leaving
	values := identity.values(planned.type, identity.parts(planned.type), planned.before)
])

_spaces contains key[0] if some key, _ in _leaving

_new_types contains resource.type if {
	count(_spaces) > 0
	some resource in input.resources
	identity.space(resource.type) in _spaces
}

_elsewhere(old, new) if {
	not identity.global(new.type)
	old.region != new.region
}
