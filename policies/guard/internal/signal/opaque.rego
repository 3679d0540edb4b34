package guard.internal.signal

import data.guard
import data.guard.scripts

# METADATA
# description: True when a holder's boot config may run code that is outside the input or cannot be told.
# scope: document
opaque(resource) if _fetches(scripts.user_data(resource))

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
	is_object(metadata)
	some path in [[], [_init_key], [_init_key, "configSets"]]
	object.get(metadata, array.concat(path, ["$unknown"]), false)
}

_opaque_call(call) if {
	some entry in planned(call)
	not is_string(entry)
}

_opaque_run(run) if not run.config.sources in {null, {}}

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
