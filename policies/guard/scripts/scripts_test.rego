package guard.scripts_test

import data.guard.scripts

_curl := {"program": "curl", "options": {"-o": "file"}, "within": ["subshell"]}

_script := {"kind": "user-data", "path": ["properties", "UserData"], "commands": [_curl, {"program": "sh"}]}

_server := {"address": "server", "properties": {"UserData": "text"}, "scripts": [_script]}

test_calls if scripts.calls(_server, "curl") == [_curl]

test_no_user_data if scripts.calls({"address": "bare"}, "curl") == []

test_option if {
	scripts.option(_curl, ["--output", "-o"]) == "file"
	not scripts.option(_curl, ["-k"])
}

test_unconditional if {
	scripts.unconditional(_curl)
	not scripts.unconditional({"within": ["subshell", "loop"]})
}

test_source if scripts.source(_server, _script) == "text"

test_line_entry if {
	scripts.line_entry(_server, _script, 2) == {"entry": ["server", "UserData"], "settled": true, "line": 2}
}

test_block_comment_keeps_its_lines if scripts.code_lines("<powershell># a\n<#\nb\n#>c") == ["", "", "", "c"]

test_code_lines if scripts.code_lines("#!/bin/sh\na # b\nREM c\nremove d#e") == ["", "a", "", "remove d#e"]
