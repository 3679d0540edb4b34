# METADATA
# title: Helpers for user data
# description: |
#   Each takes a value such as `UserData`, which may be known, partly known or unknown.
#   `is_multipart` and `not_multipart` are both false when an unknown piece decides.
package guard.internal.userdata

import data.guard

_header_lines := `^(?:From .*\n)?(?:[A-Za-z][\w-]*:.*\n(?:[ \t].*\n)*)*`

# What a part's headers are called. A YAML body, whose lines also look like headers, does not match.
_part_headers := `(?i)^[ \t]*\n(?:(?:\w+-[\w-]+|subject|from|to|date):.*\n(?:[ \t].*\n)*)*`

_boundary_header := `(?im)^content-type:[ \t]*multipart/mixed[ \t]*;(?:.*;)?[ \t]*boundary=(?:"([^"\n]+)"|([^\s;"]+))`

# METADATA
# description: The text with `guard.gap` for each unknown piece and every line, the last too, ended by LF.
text(x) := concat("", [trim_suffix(replace(guard.text(x), "\r\n", "\n"), "\n"), "\n"])

# METADATA
# description: The boundary that the opening headers declare for `multipart/mixed`.
boundary(x) := _boundary(text(x))

# METADATA
# description: |
#   True when the text opens with headers that declare `multipart/mixed` with a boundary,
#   and a line of it is that boundary.
is_multipart(x) if _archive(text(x))

# METADATA
# description: True when the text is no multipart archive, whatever its unknown pieces turn out to be.
not_multipart(x) if _not_multipart(text(x))

_not_multipart(written) if {
	_boundary(written)
	not _archive(written)
	not _may_hide_boundary(written)
	not contains(_boundary(written), guard.gap)
} else if {
	not _boundary(written)
	not _may_hide_content_type(written)
}

# METADATA
# description: |
#   What is wrong with a multipart archive, as a set of "top-headers" and "part-headers" (no empty
#   line follows them) and "unclosed". A flaw that an unknown piece may mend is left out.
#   Undefined for what is not multipart.
flaws(x) := {flaw |
	some flaw in ["top-headers", "part-headers", "unclosed"]
	_has_flaw(archive, flaw)
} if {
	archive := _archive(text(x))
}

_has_flaw(archive, "top-headers") if not _opens_body(archive.body)

_has_flaw(archive, "part-headers") if {
	some part in archive.parts
	not _opens_body(regex.replace(part, _part_headers, ""))
}

_has_flaw(archive, "unclosed") if {
	not contains(archive.body, concat("", ["\n--", archive.boundary, "--"]))
	not _may_hide_boundary(archive.parts[count(archive.parts) - 1])
}

_opens_body(rest) if strings.any_prefix_match(rest, ["\n", guard.gap])

# Each part starts with what is left of its boundary's line.
_archive(written) := {"boundary": declared, "body": body, "parts": parts} if {
	declared := _boundary(written)
	body := trim_prefix(written, _headers(written))
	parts := [concat("", [piece, "\n"]) |
		some i, piece in split(concat("", ["\n", body]), concat("", ["\n--", declared]))
		i > 0
		regex.match(`^[ \t]*(\n|$)`, piece)
	]
	parts != []
}

_headers(written) := regex.find_n(_header_lines, written, 1)[0]

_boundary(written) := concat("", array.slice(found, 1, 3)) if {
	unfolded := regex.replace(_headers(written), `\n[ \t]+`, " ")
	found := regex.find_all_string_submatch_n(_boundary_header, unfolded, 1)[0]
}

_may_hide_boundary(written) if regex.match(`(?m)^(--.*)?\x{FFFC}`, written)

_may_hide_content_type(written) if {
	regex.match(`(?i)(content-type|mime-version):(.|\n[ \t])*\x{FFFC}`, _headers(written))
} else if {
	regex.match(`^[\w-]*\x{FFFC}`, trim_prefix(written, _headers(written)))
}
