package guard.internal.signal

import data.guard
import data.guard.scripts

_programs := {"cfn-init", "cfn-signal", "aws", "send-cfnresourcesignal"}

# METADATA
# description: |
#   The calls of cfn-init and the signals in each resource's scripts. A call has its `kind`, "init" or
#   "signal"; its `command` and that one's `index` in its `script`; the `name` that it gives and the
#   address of that `target`, null when unknown; and whether its `stack` is "this", "other" or "unknown".
calls := {address: found |
	some address, resource in resources
	resource.scripts
	found := [_call(resource, script, index) |
		some script in resource.scripts
		some index, command in script.commands
		command.program in _programs
	]
	count(found) > 0
} if {
	resources := input.resources
}

_call(resource, script, index) := {
	"kind": spelling.kind,
	"script": script,
	"index": index,
	"command": command,
	"name": name,
	"scope": resource.scope,
	"stack": _whose(stack, resource.scope, name),
	"target": _address(stack, resource.scope, name),
} if {
	command := script.commands[index]
	spelling := _spellings[command.program]
	_is_call(command)
	name := _option(command, spelling.resource)
	stack := _option(command, spelling.stack)
}

_spellings := {
	"cfn-init": {"kind": "init", "resource": ["--resource", "-r"], "stack": ["--stack", "-s"]},
	"cfn-signal": {"kind": "signal", "resource": ["--resource"], "stack": ["--stack"]},
	"aws": {"kind": "signal", "resource": ["--logical-resource-id"], "stack": ["--stack-name"]},
	"send-cfnresourcesignal": {"kind": "signal", "resource": ["-logicalresourceid"], "stack": ["-stackname"]},
}

_is_call(command) if {
	command.program != "aws"
} else if {
	"signal-resource" in command.words
}

_option(command, names) := found if {
	found := scripts.option(command, names)
} else := null

# The scope of the stack that a value names, when it is the name or ID of one in the input.
_stack_scope(stack) := trim_suffix(name, suffix) if {
	name := stack["$unknown"].name
	some suffix in ["AWS::StackName", "AWS::StackId"]
	endswith(name, suffix)
}

_whose(stack, scope, name) := "this" if {
	_stack_scope(stack) == scope
} else := "other" if {
	_stack_scope(stack)
} else := "unknown" if {
	# A template does not say what its stack is called. The CDK knows, and spells that name out.
	is_string(stack)
	_made_by_cdk(input.resources[_address(stack, scope, name)])
} else := "other" if {
	# Any other name that is spelled out, even in part as in "${AWS::StackName}-db", is taken for another stack's.
	some piece in guard.pieces(stack)
	is_string(piece)
} else := "unknown"

_made_by_cdk(resource) if resource.attributes.Metadata["aws:cdk:path"]

# Without path metadata there is still the hash that ends a construct's logical ID.
_made_by_cdk(resource) if regex.match(`[0-9A-F]{8}([0-9a-f]{16})?$`, resource.address)

_address(_, _, name) := null if not is_string(name)

_address(stack, scope, name) := concat("", [_scope_or(stack, scope), name]) if is_string(name)

_scope_or(stack, _) := _stack_scope(stack)

_scope_or(stack, scope) := scope if not _stack_scope(stack)

# METADATA
# description: The calls of one kind in a resource's user data, apart from those to another stack.
user_data_calls(resource, kind) := [call |
	some call in calls[resource.address]
	call.kind == kind
	call.script.kind == "user-data"
	call.stack != "other"
]

# METADATA
# description: Evidence for a call in one of a resource's scripts.
call_entry(resource, call) := scripts.line_entry(resource, call.script, call.command.line)

# METADATA
# description: True when the command is only defined where it stands, and runs at some other time.
deferred(command) if {
	some context in command.within
	context in {"function", "trap", "file"}
}

# METADATA
# description: True when a value's text, outside comments, calls a program in a way that was not split into a command.
hints_at(value, program) if {
	called := sprintf(`(%s)(\.exe)?["')\x60]*\s*([,(]|\s["']?[-$\\\x{fffc}])`, [program])
	assigned := sprintf(`=\s*\S*(%s)(\.exe)?["')]*\s*$`, [program])
	walk(value, [path, inner])
	text := guard.text(inner)
	regex.match(program, text)
	not "$unknown" in path
	some line in scripts.code_lines(text)
	some pattern in [called, assigned]
	regex.match(pattern, line)
}
