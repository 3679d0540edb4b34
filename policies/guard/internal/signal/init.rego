package guard.internal.signal

import data.guard
import data.guard.scripts

# METADATA
# description: The key of the metadata that cfn-init reads.
init_key := "AWS::CloudFormation::Init"

# METADATA
# description: The Init metadata of each resource whose metadata is known and not empty.
inits := {resource.address: init |
	some resource in input.resources
	init := resource.attributes.Metadata[init_key]
	is_object(init)
	count(init) > 0
	not init["$unknown"]
}

# METADATA
# description: The entry for something in a resource's Init metadata.
init_entry(resource, keys) := array.concat([resource, "attributes", "Metadata", init_key], keys)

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
	some address, _ in calls
	found := [{"call": call, "source": call.target, "name": name, "config": config, "at": [call.index, order]} |
		some call in user_data_calls(input.resources[address], "init")
		some order, name in planned(call)
		config := inits[call.target][name]
	]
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

# METADATA
# description: True when a holder's user data fetches something, which may be code.
user_data_fetches(resource) if _fetches(scripts.user_data(resource))

# METADATA
# description: True when a holder's boot config may run code that is outside the input or cannot be told.
opaque(resource) if user_data_fetches(resource)

opaque(resource) if {
	some run in runs[resource.address]
	_opaque_run(run)
}

opaque(resource) if {
	some call in user_data_calls(resource, "init")
	_opaque_call(call)
}

opaque(resource) if hides_init_call(resource)

# METADATA
# description: True when user data seems to call cfn-init, but through a variable or another language.
hides_init_call(resource) if {
	script := scripts.user_data(resource)
	not "cfn-init" in {command.program | some command in script.commands}
	hints_at(scripts.source(resource, script), "cfn-init")
}

_opaque_call(call) if call.target == null

_opaque_call(call) if {
	metadata := input.resources[call.target].attributes.Metadata
	some path in [[], [init_key], [init_key, "configSets"]]
	object.get(metadata, array.concat(path, ["$unknown"]), false)
}

_opaque_call(call) if {
	some entry in planned(call)
	not is_string(entry)
}

_opaque_run(run) if count(run.config.sources) > 0

_opaque_run(run) if run.config["$unknown"]

_opaque_run(run) if {
	some section in ["files", "commands"]
	run.config[section]["$unknown"]
}

_opaque_run(run) if {
	some section in ["files", "commands"]
	some item in run.config[section]
	some key in ["source", "$unknown"]
	item[key]
}

_opaque_run(run) if {
	some script in run_scripts(run)
	_opaque_script(script, scripts.source(input.resources[run.source], script))
}

_opaque_script(script, _) if _fetches(script)

_opaque_script(script, _) if script.incomplete

_opaque_script(script, _) if {
	script.kind == "init-command"
	some command in script.commands
	command.program == "cfn-init"
}

_opaque_script(_, text) if regex.match(`(?m)^\s*\x{fffc}+\s*$`, guard.text(text))

_downloaders := {
	"curl", "wget", "invoke-webrequest", "iwr", "invoke-restmethod", "irm",
	"start-bitstransfer", "bitsadmin", "read-s3object", "copy-s3object", "ansible-pull",
}

_fetching_words := {"aws": {"s3", "s3api"}, "git": {"clone", "pull"}}

_fetches(script) if {
	some command in script.commands
	_fetching(command)
}

_fetching(command) if command.program in _downloaders

_fetching(command) if {
	some word in _fetching_words[command.program]
	word in command.words
}

_fetching(command) if {
	command.shell == "powershell"
	some word in command.words
	regex.match(`(?i)\.Download(File|String)$`, guard.text(word))
}
