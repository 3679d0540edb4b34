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
#   The texts that a holder's boot config may use up to a position, each as its `lines` and the `entry` to cite.
#   They are spelled, and comments and whatever only declares a name are blanked.
texts_until(resource, limit) := array.concat(_user_data_texts(resource, limit), [found |
	some run in runs[resource.address]
	some found in _config_texts(run, limit)
])

_user_data_texts(resource, limit) := [{"entry": scripts.entry(resource, script), "lines": used} |
	script := scripts.user_data(resource)
	is_cloud_config := _is_cloud_config(resource, script)
	lines := scripts.code_lines(_without_own_name(spelled(scripts.source(resource, script)), is_cloud_config))
	used := _in_use(_until(lines, script, limit[0], is_cloud_config), script.commands)
]

# In any other file, such as a program's settings, these keys may name a peer.
_without_own_name(text, true) := regex.replace(text, `(?m)^(hostname|fqdn):.*`, "")

_without_own_name(text, false) := text

_is_cloud_config(resource, script) := regex.match(`(?m)^#cloud-config`, guard.text(scripts.source(resource, script)))

# The lines that count up to the command at an index. A cloud-config's settings do wherever they stand.
_until(lines, script, index, is_cloud_config) := lines if {
	not is_number(index)
} else := [_unless_in(later, i + 1, line) | some i, line in lines] if {
	is_cloud_config
	later := _lines_of(array.slice(script.commands, index + 1, count(script.commands)))
} else := array.slice(lines, 0, max([command.end_line | some command in array.slice(script.commands, 0, index + 1)]))

_lines_of(commands) := {line | some command in commands; some line in numbers.range(command.line, command.end_line)}

_unless_in(blanked, number, line) := line if not number in blanked

else := ""

_config_texts(run, limit) := [{"entry": guard.settled(entry), "lines": used} |
	commands := {array.slice(script.path, 4, 7): script.commands | some script in run_scripts(run)}
	walk(run.config, [keys, value])
	not "$unknown" in keys
	lines := scripts.code_lines(spelled(value))
	position(run, keys) <= limit
	not _declaring_keys(keys)
	used := _in_use(lines, object.get(commands, [array.slice(keys, 0, 3)], []))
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

_in_use(lines, commands) := lines if {
	# Most texts declare nothing, which is much cheaper to see. A single line may be one word of a listed command.
	count(lines) > 1
	not regex.match(`host(s|name)|server_?(name|alias)|rename-computer`, concat("\n", lines))
} else := [regex.replace(text, _declaration, "") |
	declaring := {index | some index, _ in commands; _declares(commands, index)}
	covered := _lines_of([commands[index] | some index in declaring])

	# Another command may share a line with a declaration.
	others := [command | some index, command in commands; command.line in covered; not index in declaring]
	some i, line in lines
	text := _line_in_use(line, i + 1, covered, others)
]

_line_in_use(line, number, covered, others) := line if {
	not number in covered
} else := concat(" ", [spelled(word) | some command in others; command.line == number; some word in command.words])

_declaration := `\b(server_name|servername|serveralias)\b["']?[\s:=][^;]*`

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
	some word in {found | some found in regex.find_n(_name, text, -1)}
	some start in array.concat([-1], indexof_n(word, "\ufffd"))
}

# METADATA
# description: The whole names and paths in a spelled text, since a device may be written as either.
devices_in(text) := names_in(text) | {path | some path in regex.find_n(_path, text, -1)}

_name := `(?:[\w.\x{fffc}\x{fffd}-]|\$[{(\w])+`

_path := `(?:[\w/\x{fffc}\x{fffd}-]|\$[{(\w])+`
