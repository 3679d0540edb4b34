package guard.internal.signal

import data.guard
import data.guard.scripts

# METADATA
# description: |
#   A text in lower case, with each unknown spelled as a word between U+FFFC and U+FFFD,
#   so that texts are equal when their pieces are. Undefined for what is no text.
spelled(text) := lower(text) if is_string(text)

else := lower(concat("", [_spelled_piece(piece) | some piece in guard.pieces(text)])) if text["$unknown"]

_spelled_piece(piece) := piece if is_string(piece)

else := concat("", ["\ufffc", crypto.sha256(json.marshal(piece)), "\ufffd"])

# METADATA
# description: |
#   The texts that a holder's boot config may use up to a position, each with the `entry` to cite.
#   They are spelled, and have neither comments nor the lines that only declare a name.
texts_until(resource, limit) := array.concat(_user_data_texts(resource, limit), [found |
	some run in runs[resource.address]
	some found in _config_texts(run, limit)
])

_user_data_texts(resource, limit) := [{"entry": scripts.entry(resource, script), "text": text} |
	script := scripts.user_data(resource)
	lines := scripts.code_lines(spelled(scripts.source(resource, script)))
	text := _in_use(array.slice(lines, 0, _last_line(script, limit, count(lines))), script.commands)
]

_last_line(script, limit, _) := max([command.end_line | some command in array.slice(script.commands, 0, limit[0] + 1)]) if {
	# Settings such as write_files take effect before any command, wherever they are written.
	is_number(limit[0])
}

_last_line(_, limit, total) := total if not is_number(limit[0])

_config_texts(run, limit) := [{"entry": guard.settled(entry), "text": text} |
	commands := {array.slice(script.path, 4, 7): script.commands | some script in run_scripts(run)}
	walk(run.config, [keys, value])
	not "$unknown" in keys
	lines := scripts.code_lines(spelled(value))
	position(run, keys) <= limit
	not _declaring_keys(keys)
	text := _in_use(lines, object.get(commands, [array.slice(keys, 0, 3)], []))
	entry := init_entry(input.resources[run.source], array.concat([run.name], keys))
]

_declaring_keys(keys) if {
	keys[0] == "files"
	_names_file(keys[1])
}

_declaring_keys(keys) if {
	some key in array.slice(keys, 3, 99)
	key in {"server_name", "ServerName"}
}

_names_file(word) if regex.match(`(?i)etc[/\\]+host(s|name)$`, guard.text(word))

_in_use(lines, commands) := concat("\n", array.concat(kept, others)) if {
	declaring := {index | some index, _ in commands; _declares(commands, index)}
	dropped := {line | some index in declaring; some line in numbers.range(commands[index].line, commands[index].end_line)}
	kept := [regex.replace(line, _declaration, "") | some i, line in lines; not (i + 1) in dropped]

	# Another command may share a line with a declaration.
	others := [spelled(word) |
		some index, command in commands
		command.line in dropped
		command.line <= count(lines)
		not index in declaring
		some word in command.words
	]
}

_declaration := `\b(server_name|servername|serveralias)\b["']?[\s:=][^;]*|^\s*(hostname|fqdn):.*`

_declares(commands, index) if _sets_name(commands[index])

_declares(commands, index) if {
	commands[index].then == "|"
	_sets_name(commands[index + 1])
}

_declares(commands, index) if {
	# The code in "sh -c ..." follows it as commands of their own.
	commands[index].options["-c"]
	commands[index + 1].line == commands[index].line
	"subshell" in commands[index + 1].within
}

_sets_name(command) if command.program in {"hostname", "hostnamectl", "rename-computer"}

_sets_name(command) if {
	some redirect in command.redirects
	contains(redirect.operator, ">")
	_names_file(redirect.target)
}

_sets_name(command) if {
	command.program in {"tee", "sed", "add-content", "set-content", "out-file", "ac"}
	some word in command.words
	_names_file(word)
}

# METADATA
# description: The whole names in a spelled text, without their final dots. One may start after an unknown.
names_in(text) := {trim_suffix(substring(word, start + 1, -1), ".") |
	some word in {found | some found in regex.find_n(`(?:[\w.\x{fffc}\x{fffd}-]|\$[{(\w])+`, text, -1)}
	some start in array.concat([-1], indexof_n(word, "\ufffd"))
}

# METADATA
# description: The whole paths in a spelled text.
paths_in(text) := {found | some found in regex.find_n(`(?:[\w/\x{fffc}\x{fffd}-]|\$[{(\w])+`, text, -1)}
