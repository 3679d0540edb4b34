package guard.testing

import data.guard

# METADATA
# description: |
#   What the engine makes of a rule's findings on a document: "fail" when any is decided,
#   "unknown" when all turn on an unknown, and "pass" when there are none.
verdict(findings, doc) := "pass" if {
	count(findings) == 0
} else := "fail" if {
	some found in findings
	every entry in found.evidence {
		not _undecided(entry, doc)
	}
} else := "unknown"

_undecided(entry, _) if entry.undecided

_undecided(entry, doc) if {
	not entry.settled
	not entry.present
	cited_entry := _entry(entry)
	keys := array.slice(cited_entry, 1, count(cited_entry))
	holder := _holder(doc.resources[cited_entry[0]], keys[0])
	not guard.known(guard.value(array.concat([holder], keys)))
}

_holder(item, key) := {"properties": item} if key in {"tags", "attributes", "native"}

else := item
