package guard

# METADATA
# description: The resources of the input that a property links to. `path` is a key or a list of keys.
targets(resource, path) := [input.resources[address] | some address in resource.links[_path_key(path)]]

# METADATA
# description: The one resource that a property links to. Undefined when there is none, or several.
target(resource, path) := input.resources[address] if {
	[address] := resource.links[_path_key(path)]
}

# METADATA
# description: The data source that a property links to.
data_target(resource, path) := input.data_sources[address] if {
	[address] := resource.links[_path_key(path)]
}

# METADATA
# description: The resources of a type that link to this one, through any property.
referrers(resource, type) := [input.resources[address] | some address in addresses] if {
	addresses := object.get(input.index.referrers, [resource.address, type], [])
} else := [other |
	some other in resources(type)
	_links_to(other, resource.address)
]

_links_to(resource, address) if {
	some addresses in resource.links
	address in addresses
}

# METADATA
# description: The resources of a type that link to this one through the property at `path`.
linked_from(resource, type, path) := [other |
	key := _path_key(path)
	some other in referrers(resource, type)
	resource.address in other.links[key]
]

# METADATA
# description: True for an unknown that may name a resource of the input without saying which.
untraced(x) if object.keys(x["$unknown"]) & {"resource", "name", "pieces"} == set()
