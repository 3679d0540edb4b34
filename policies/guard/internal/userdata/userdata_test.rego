package guard.internal.userdata_test

import data.guard.internal.userdata
import data.guard.testing

_top := "MIME-Version: 1.0\nContent-Type: multipart/mixed; boundary=\"B\"\n"

_part := "--B\nContent-Type: text/x-shellscript\n\n#!/bin/bash\n"

_around(before, after) := {"$unknown": {"pieces": [before, testing.unknown, after]}}

test_sound_archives[name] if {
	some name, written in {
		"plain": $"{_top}\n{_part}--B--\n",
		"no final newline": $"{_top}\n{_part}{_part}--B--",
		"stray backslash": $"{_top}\n{_part}--B--\\\n",
		"mixed line ends": "Content-Type: multipart/mixed; boundary=B\nMIME-Version: 1.0\r\n\r\n--B\r\n\r\nx\r\n--B--\r\n",
		"case and parameters": "content-type: Multipart/Mixed; charset=utf-8; BOUNDARY=B\n\n--B\n\nx\n--B--\n",
		"folded": "Content-Type: multipart/mixed;\n boundary=\"+a (b)=\"\n\n--+a (b)=\n\nx\n--+a (b)=--\n",
		"unknown in a part": _around($"{_top}\n{_part}mount ", "\n--B--\n"),
		"unknown ending": _around($"{_top}\n{_part}", "\n"),
	}
	userdata.is_multipart(written)
	not userdata.not_multipart(written)
	userdata.flaws(written) == set()
}

test_not_archives[name] if {
	some name, written in {
		"script": "#!/bin/bash\n",
		"cloud-config": "#cloud-config\npackages: [htop]\n",
		"indented": $"  {_top}\n{_part}--B--\n",
		"leading empty line": $"\n{_top}\n{_part}--B--\n",
		"no boundary": $"Content-Type: multipart/mixed\n\n{_part}--B--\n",
		"other boundary": $"{_top}\n--BB\n\nx\n--BB--\n",
		"script with an unknown": _around("#!/bin/bash\n", "\n"),
		"NodeConfig with an unknown": _around("kind: NodeConfig\nspec:\n  name: ", "\n"),
	}
	userdata.not_multipart(written)
	not userdata.is_multipart(written)
}

test_undecided[name] if {
	some name, written in {
		"whole": testing.unknown,
		"header": _around("MIME-Version: 1.0\n", "\n"),
		"boundary": _around("Content-Type: multipart/mixed; boundary=", $"\n\n{_part}--B--\n"),
		"parts": _around($"{_top}\n", "\n--B--\n"),
	}
	not userdata.not_multipart(written)
	not userdata.is_multipart(written)
}

test_flaws[name] if {
	some name, [written, flaw] in {
		"top": [$"{_top}{_part}--B--\n", "top-headers"],
		"script": [$"{_top}\n--B\nContent-Type: text/x-shellscript\n#!/bin/bash\n\n--B--\n", "part-headers"],
		"YAML": [$"{_top}\n--B\nContent-Type: application/node.eks.aws\nkind: NodeConfig\n\n--B--\n", "part-headers"],
		"end": [$"{_top}\n{_part}", "unclosed"],
	}
	userdata.flaws(written) == {flaw}
}
