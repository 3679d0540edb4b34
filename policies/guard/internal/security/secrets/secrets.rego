# METADATA
# title: Helpers for the security rules about hard-coded secrets
package guard.internal.security.secrets

import data.guard

# METADATA
# description: |
#   The entry, for `guard.secret` to wrap, when its value is or holds a secret, given the name it sits
#   under. It is undecided when the name is as unknown as the value, and otherwise undefined.
named(name, entry) := guard.settled(entry) if {
	_is_secret(name, entry, guard.text(guard.value(entry)))
} else := entry if {
	not is_string(name)
	guard.untraced(guard.value(entry))
}

# METADATA
# description: As `named`, for an entry that leads to a `Name` and a `Value`.
pair(entry) := named(guard.value(array.concat(entry, ["Name"])), array.concat(entry, ["Value"]))

# METADATA
# description: The names to which a script assigns a secret, as in `NAME=value`.
assigned(entry) := {name |
	script := guard.text(guard.value(entry))
	some [_, name, double_quoted, single_quoted, bare] in regex.find_all_string_submatch_n(_assignment, script, -1)
	_secret_name(name)
	value := concat("", [double_quoted, single_quoted, bare])
	_secret_value(value)

	# What the shell or a templating tool computes is not written here.
	not regex.match(`\x60|\$[({]|\{\{`, value)
	guard.literal_part(entry, value)
}

_is_secret(name, entry, text) if {
	_secret_name(guard.text(name))
	_secret_value(text)
	guard.literal_part(entry, text)
} else if {
	_has_credential(entry, text)
}

# A bare value must end its word, which leaves out the keyword arguments of embedded programs.
_assignment := `([\w-]+)=(?:\\?"([^"\\\n]*)\\?"|'([^'\n]*)'|([^\s"'\\;&|<>()]*[^\s"'\\;&|<>(),])(?:[\s"';&|]|\\n|$))`

_secret_name(name) if {
	regex.match(`(?i)(password|passwd|secret|token|(api|private|secret|access)key)$`, regex.replace(name, `[_-]`, ""))
}

_secret_value(text) if {
	regex.match(`^[^\s\x{fffc}]{8,}$`, text)
	not regex.match(`^(arn:|/|\$|http)`, text)
}

_has_credential(entry, text) if {
	some pattern in _credentials
	some [_, credential] in regex.find_all_string_submatch_n(pattern, text, -1)
	guard.literal_part(entry, credential)
}

# An access key ID, the header of a private key, and a password in a URL that is no variable or placeholder.
_credentials := [
	`(A[KS]IA[A-Z0-9]{16})`,
	`(-----BEGIN [A-Z ]*PRIVATE KEY)`,
	`://[^\s/:@"']*:([^\s/@"'$%<{\x{fffc}][^\s/@"'{\x{fffc}]*)@`,
]
