# METADATA
# title: Evidence about whether a setting is given
package guard.internal.setting

import data.guard

# METADATA
# description: Evidence that the entry is set, undecided when it may turn out not to be. Undefined when it is not set.
given(entry) := guard.present(entry) if not omitted(entry)

# METADATA
# description: True when the entry is known not to be set.
omitted(entry) if guard.value(entry) in {null, "", []}

# METADATA
# description: The entries whose values are unknown. Citing them makes a finding undecided.
doubts(entries) := [entry |
	some entry in entries
	guard.unknown(guard.value(entry))
]

# METADATA
# description: Evidence for a fact, undecided when the reader could not tell whether its place is reached.
noticed(fact) := guard.undecided([fact]) if fact.details.undecided

else := [fact]
