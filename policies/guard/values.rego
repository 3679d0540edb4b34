package guard

# METADATA
# description: True for a value that is not known before the deploy.
unknown(x) if x["$unknown"]

# METADATA
# description: True when neither the value nor anything in it is unknown.
known(x) if not _holds_unknown(x)

_holds_unknown(x) if {
	type_name(x) in {"object", "array", "set"}
	walk(x, [_, inner])
	inner["$unknown"]
}

# METADATA
# description: True when the author is certain to have given a value, known or not. Null, "" and [] are not set.
has_value(x) if {
	may_have_value(x)
	not x["$unknown"].optional
	not _only_optional_items(x)
}

_only_optional_items(x) if {
	x[0]["$unknown"].optional
	every item in x {
		item["$unknown"].optional
	}
}

# METADATA
# description: True unless the value is known not to be set.
may_have_value(x) if {
	x != null
	x != ""
	x != []
}

# METADATA
# description: |
#   True when two values are certain to be equal: known ones, with "22" equal to 22
#   and "true" to true, or unknowns that have the same identity.
same(a, b) if {
	a == b
	not _holds_nameless(a)
} else if {
	type_name(a) != type_name(b)
	_spelling(a) == _spelling(b)
}

_spelling(x) := x if is_string(x)

else := json.marshal(x) if type_name(x) in {"boolean", "number"}

_holds_nameless(x) if {
	type_name(x) in {"object", "array", "set"}
	walk(x, [_, inner])
	object.keys(inner["$unknown"]) & {"resource", "name", "pieces"} == set()
}

# METADATA
# description: True unless the values are known to differ.
may_equal(a, b) if {
	a == b
} else if {
	_holds_unknown(a)
} else if {
	_holds_unknown(b)
} else if {
	_spelling(a) == _spelling(b)
}

# METADATA
# description: True unless the values are known to be equal.
may_differ(a, b) if not same(a, b)

# METADATA
# description: True unless the value is known to be none of the choices.
may_be_in(x, choices) if {
	x in choices
} else if {
	x["$unknown"]
}

# METADATA
# description: A number, or text that spells one, as a number. Undefined for anything else.
number(x) := x if is_number(x)

else := to_number(x) if {
	is_string(x)
	regex.match(`^-?(0|[1-9]\d{0,17})(\.\d+)?$`, x)
}

# METADATA
# description: True when `a` is a greater number than `b`, or may be because one is unknown and the other is set.
may_exceed(a, b) if {
	number(a) > number(b)
} else if {
	a["$unknown"]
	may_have_value(b)
	may_differ(a, b)
} else if {
	b["$unknown"]
	may_have_value(a)
	may_differ(a, b)
}

# METADATA
# description: A text as a list of strings and unknowns. Undefined for what is no text.
pieces(x) := [x] if is_string(x)

else := object.get(x["$unknown"], "pieces", [x])

# METADATA
# description: What `text` writes in place of an unknown piece, U+FFFC.
gap := "\ufffc"

# METADATA
# description: A text's known pieces, with `gap` for each unknown one. Undefined for what is no text.
text(x) := x if is_string(x)

else := concat("", [_piece_text(piece) | some piece in pieces(x)]) if x["$unknown"]

_piece_text(piece) := piece if is_string(piece)

else := gap
