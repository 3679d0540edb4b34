# METADATA
# title: Joins through links that may be untraced
# description: |
#   What a property may name is a set of names: addresses, addresses without their index, and
#   "*" for any resource. Such sets are gathered once and then looked up, so no join scans.
package guard.internal.link

import data.guard

# METADATA
# description: The resource of this type that the property links to.
target(resource, path, type) := found if {
	found := guard.target(resource, path)
	found.type == type
}

# METADATA
# description: The keys that a path in a resource's `links` stands for, with indexes as numbers.
keys(path) := [_key(step) | some step in split(path, ".")]

_key(step) := found if {
	found := guard.number(step)
} else := step

# METADATA
# description: The names that stand for a resource.
names(resource) := {"*", resource.address, regex.replace(resource.address, `\[(\d+|"([^"\\]|\\.)*")\]$`, "")}

# METADATA
# description: True when one of the names stands for the resource.
includes(candidates, resource) if {
	some name in names(resource)
	name in candidates
}

# METADATA
# description: The names of what an untraced value, or the untraced items of a list, may come from.
guesses(x) := {name |
	some item in _items(x)
	guard.untraced(item)
	some name in object.get(item["$unknown"], "among", ["*"])
}

_items(x) := x if is_array(x)

else := [x]

# METADATA
# description: The names of what the entry links to, or may. A data source that is read late may find anything.
named(entry) := {found.address} if {
	found := guard.target(entry[0], array.slice(entry, 1, count(entry)))
} else := {"*"} if {
	input.data_sources[guard.value(entry)["$unknown"].resource]
} else := guesses(guard.value(entry))

# METADATA
# description: |
#   For each key among `[key, value]` pairs, its values in order. A rule of the form
#   `index[key] contains value` says the same, but OPA builds that in quadratic time.
grouped(pairs) := {rows[start][0]: [row[1] | some row in array.slice(rows, start, bounds[i + 1])] |
	some i, start in bounds
	start < count(rows)
} if {
	rows := sort(pairs)
	changes := [i | some i, row in rows; row[0] != rows[i - 1][0]]
	bounds := array.flatten([0, changes, count(rows)])
}

# METADATA
# description: True when a resource is passed to a nested stack that could not be read, which may add anything to it.
handed_on(resource) if {
	some stack in guard.referrers(resource, "AWS::CloudFormation::Stack")
	not concat("", [stack.address, "/"]) in _scopes
}

_scopes contains resource.scope if some resource in input.resources

# METADATA
# description: |
#   The rows of a map or set of types for those that the input has or configures. An input has few of a long
#   table's types, and this finds them sooner than a loop.
present(table) := {type: row | some type, row in table; guard.configured(type) != []}

# METADATA
# description: The path and the address of each link to what the resource does not itself depend on.
unordered(resource) := [[path, address] |
	some path, addresses in resource.links
	some address in addresses
	not address in object.get(resource, "depends_on", [])
]
