package guard

# METADATA
# description: |
#   What an entry, `[resource, key, key...]`, leads to in the resource's properties:
#   null when nothing is there, and an unknown when the way leads through one.
value(entry) := found if {
	found := object.get(entry[0].properties, array.slice(entry, 1, 99), null)
	found != null
} else := _beyond_unknown if {
	some depth, _ in entry
	object.get(entry[0].properties, array.slice(entry, 1, depth), null)["$unknown"]
} else := null

_beyond_unknown := {"$unknown": {"optional": true}}

# METADATA
# description: The entry one key, or a list of keys, further in.
at(entry, keys) := array.concat(entry, keys) if is_array(keys)

else := array.concat(entry, [keys])

# METADATA
# description: |
#   An entry for each item of a list or map. An unknown one gives a single entry,
#   whose value is unknown, so that a rule reports it and does not go silent.
each(entry) := _each(entry, value(entry))

_each(entry, holder) := [array.concat(entry, [0])] if {
	holder["$unknown"]
} else := [array.concat(entry, [key]) | some key, _ in holder]

# METADATA
# description: A tag's value, null when it is missing. Cite it as `[resource, "tags", key]`.
tag(resource, key) := _beyond_unknown if {
	resource.tags["$unknown"]
} else := object.get(resource, ["tags", key], null)

# METADATA
# description: |
#   True when the entry's value is known and comes from the source, defaults included:
#   not from a data source or from a secret given at run time.
literal(entry) if {
	found := value(entry)
	has_value(found)
	not found["$unknown"]
	count(_supplied(entry)) == 0
}

# METADATA
# description: True when `part`, taken from the text of the entry's value, comes from the source.
literal_part(entry, part) if {
	every supplied in _supplied(entry) {
		count(supplied) > 0
		every text in supplied {
			not contains(part, text)
			not contains(text, part)
		}
	}
}

_supplied(entry) := [supplied |
	entry[0].supplied
	some depth, _ in entry
	supplied := entry[0].supplied[_path_key(array.slice(entry, 1, depth + 1))]
]

_path_key(path) := path if is_string(path)

else := concat(".", [sprintf("%v", [step]) | some step in path])
