# METADATA
# title: Helpers for boot scripts
package guard.scripts

import data.guard

# METADATA
# description: The script of a resource's own user data. Undefined when it has none.
user_data(resource) := resource.scripts[0] if resource.scripts[0].kind == "user-data"

# METADATA
# description: The commands in a resource's own user data that call a program, named in lower case.
calls(resource, program) := [command |
	some command in user_data(resource).commands
	command.program == program
]

# METADATA
# description: The value of the first of these options that a command has. Undefined when it has none of them.
option(command, names) := [command.options[name] | some name in names][0]

# METADATA
# description: True when the command is reached once and waited for, whenever its script gets that far.
unconditional(command) if {
	every context in object.get(command, "within", []) {
		context in {"subshell", "substitution", "condition"}
	}
}

# METADATA
# description: The text of one of a resource's scripts, as a string or an unknown.
source(resource, script) := object.get(resource, script.path, "")

# METADATA
# description: Evidence that cites one of a resource's scripts, judged by what is known of it.
entry(resource, script) := guard.settled(array.concat([resource], array.slice(script.path, 1, 99))) if {
	script.path[0] == "properties"
} else := guard.settled(array.concat([resource], script.path))

# METADATA
# description: The same, showing only one line of the script.
line_entry(resource, script, line) := object.union(entry(resource, script), {"line": line})

# METADATA
# description: The lines of a known text, with the comments of Unix and Windows shells blanked.
code_lines(text) := split(regex.replace(without_blocks, _line_comment, ""), "\n") if {
	blocks := {block: regex.replace(block, `.+`, "") | some block in regex.find_n(`(?s)<#\s.*?#>`, text, -1)}
	without_blocks := strings.replace_n(blocks, text)
}

_line_comment := `(?im)^[ \t]*(<script>|<powershell>)?[ \t]*(#|::|@?rem\b).*|[ \t]#.*`
