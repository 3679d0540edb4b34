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

# METADATA
# description: |
#   What the findings on `input` cite, by verdict, as in `{"fail": {"db.Logging.Enabled"}}`.
#   No findings give `{}`.
grounds(findings) := {status: paths |
	some status in {verdict({found}, input) | some found in findings}
	paths := {_key(entry) | some entry in cited({found | some found in findings; verdict({found}, input) == status})}
}

_undecided(entry, _) if entry.undecided

_undecided(entry, doc) if {
	entry.present
	found := _cited_value(entry.entry, doc)
	guard.may_have_value(found)
	not guard.has_value(found)
}

_undecided(entry, doc) if {
	not entry.settled
	not entry.present
	found := _cited_value(_entry(entry), doc)
	not guard.known(found)
}

_cited_value(entry, doc) := guard.value(array.concat([holder], keys)) if {
	keys := array.slice(entry, 1, count(entry))
	holder := _holder(doc.resources[entry[0]], keys[0])
}

_holder(item, key) := {"properties": item} if key in {"tags", "attributes", "native"}

else := item
