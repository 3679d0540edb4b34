package guard.internal.signal

import data.guard
import data.guard.scripts

_init_key := "AWS::CloudFormation::Init"

# METADATA
# description: The Init metadata of each resource whose metadata is known and not empty.
inits := {address: init |
	some address, resource in resources
	init := resource.attributes.Metadata[_init_key]
	is_object(init)
	count(init) > 0
	not init["$unknown"]
} if {
	resources := input.resources
}

# METADATA
# description: The entry for something in a resource's Init metadata.
init_entry(resource, keys) := array.concat([resource, "attributes", "Metadata", _init_key], keys)

# METADATA
# description: |
#   What a call of cfn-init runs, in order: the names of configs, an unknown for what
#   cannot be told, and {"ConfigSet": name} for a set that the metadata lacks.
planned(call) := _expand(sets, _expand(sets, _expand(sets, _expand(sets, _expand(sets, _asked(call, sets)))))) if {
	sets := object.get(inits[call.target], "configSets", {})
	is_object(sets)
	not sets["$unknown"]
}

_asked(call, sets) := [_set_entry(trim_space(name), sets) | some name in split(names, ",")] if {
	names := guard.text(scripts.option(call.command, ["--configsets", "-c"]))
} else := [{"ConfigSet": "default"}] if {
	sets["default"]
} else := ["config"]

_set_entry(name, sets) := {"$unknown": {}} if {
	contains(name, guard.gap)
} else := "config" if {
	name == "default"
	count(sets) == 0
} else := {"ConfigSet": name}

# Rego has no recursion, so sets are opened one level at a time. The slice stops sets that list each other.
_expand(sets, entries) := array.slice([inner | some entry in entries; some inner in _members(sets, entry)], 0, 500) if {
	entries[_].ConfigSet
} else := entries

_members(sets, entry) := members if {
	members := sets[entry.ConfigSet]
	is_array(members)
} else := [member] if {
	member := sets[entry.ConfigSet]
} else := [entry]

# METADATA
# description: |
#   The configs that each holder's user data runs. A run has the `call`, the `source` resource,
#   the config's `name` and `config`, and a position, `at`.
runs := {address: found |
	some address in callers
	found := [{"call": call, "source": call.target, "name": name, "config": config, "at": [call.index, order]} |
		some call in user_data_calls(input.resources[address], "init")
		some order, name in planned(call)
		config := inits[call.target][name]
	]
} if {
	callers := object.keys(calls)
}

# METADATA
# description: The scripts in the config of a run.
run_scripts(run) := [script |
	some script in input.resources[run.source].scripts
	script.path[3] == run.name
]

# METADATA
# description: |
#   The position of a config's file or command, given the keys that lead to it. Positions are lists that sort in
#   the order of running, and start with the index of a command in the user data.
position(run, keys) := array.concat(run.at, [1, keys[1]]) if keys[0] == "commands"

else := array.concat(run.at, [0])
