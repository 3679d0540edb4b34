# METADATA
# title: Helpers for the Heat rules
package guard.internal.heat

import data.guard

# METADATA
# description: |
#   The resources that Heat creates with a type, after the registry. A group's members share
#   one definition, so the first stands for all.
resources(type) := [resource |
	some resource in guard.resources(type)
	resource.type == type
	not external(resource)
	not _later_member(resource)
]

_later_member(resource) if input.resources[resource.attributes.group].attributes.members[0] != resource.address

# METADATA
# description: True for a resource that the stack only refers to.
external(resource) if resource.attributes.external_id

# METADATA
# description: A finding on one of `resources`. For a group's member it sits on the group, with all members related.
finding(resource, message, evidence) := guard.finding(message, on_group) if {
	group := input.resources[resource.attributes.group]
	members := [[input.resources[address]] | some address in group.attributes.members]
	on_group := array.flatten([[[group]], evidence, members])
} else := guard.finding(message, evidence)

# METADATA
# description: |
#   A finding about a fact or parameter of a file. When a group's member uses the file,
#   the group is related, since that is where the file is named.
file_finding(subject, message, evidence) := guard.finding(message, array.concat(evidence, groups)) if {
	groups := [[group] | group := input.resources[input.resources[subject.resource].attributes.group]]
}

# METADATA
# description: The addresses of the resources whose type could not be read, and which may therefore do anything.
opaque contains fact.resource if some fact in guard.facts("opaque")

_secret_endings := {"password", "passwd", "passphrase", "secret", "token", "apikey", "secretkey", "privatekey"}

# METADATA
# description: True for a name such as `db_password`, `join-token` or `adminPass`.
secret_name(name) if {
	joined := lower(regex.replace(name, `[-_]`, ""))
	strings.any_suffix_match(joined, _secret_endings)
} else if {
	regex.match(`(?i:(^|[^a-z])pass)$|[a-z]Pass$`, name)
}

# METADATA
# description: The string parameters, of every template, that are named like a secret.
secret_parameters contains parameter if {
	some parameter in input.parameters
	parameter.type == "string"
	secret_name(parameter.name)
}
