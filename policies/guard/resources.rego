# METADATA
# title: Helpers for rules
# description: |
#   The engine puts indexes into the document. Each helper that uses one falls back
#   to a scan, so that a document written by hand in a test needs only `resources`.
package guard

# METADATA
# description: The running rule's effective params.
params := object.get(input, "params", {})

# METADATA
# description: The resources of a CloudFormation or native type; "*" gives all of them.
resources(type) := [input.resources[address] | some address in input.index.types[type]] if {
	input.index.types["*"]
} else := [resource |
	some resource in input.resources
	type in {"*", resource.type, object.get(resource, ["native", "type"], "*")}
]

# METADATA
# description: |
#   The resources of a type, and the satellites that configure one outside the input.
#   Use it to judge what is written, and `resources` to judge what is missing.
configured(type) := array.concat(resources(type), _satellites(type))

_satellites(type) := [input.resources[address] | some address in input.index.satellites[type]] if {
	input.index.types["*"]
} else := [resource |
	some resource in input.resources
	resource.configures == type
]

# METADATA
# description: What the reader noticed, of one kind.
facts(kind) := [fact |
	some fact in input.facts
	fact.kind == kind
]
