package rules.signal.failure_not_reported_test

import data.guard.internal.signal.fixture_test as f
import data.guard.testing
import data.rules.signal.failure_not_reported as rule

_found(resources) := f.verdicts(found) if {
	found := rule.deny with input as testing.document(resources)
}

_success := "cfn-signal -e 0 --stack STACK --resource A"

_script(lines) := _found([f.instance("A", lines, {})])

test_fixed_success if {
	every status in ["-e 0 ", "-s true ", ""] {
		_script([f.init("A"), sprintf("cfn-signal %s--stack STACK --resource A", [status])]) == {"A": "fail"}
	}
}

test_status_of_another_command if _script([f.init("A"), "echo $?", f.signal("A")]) == {"A": "fail"}

test_command_line_interface if {
	line := "aws cloudformation signal-resource --stack-name STACK --logical-resource-id A --status SUCCESS"
	_script([f.init("A"), line]) == {"A": "fail"}
}

test_straight_after if _script([f.init("A"), f.signal("A")]) == {}

test_unknown_status if _script([f.init("A"), "echo", "cfn-signal -e $status --stack STACK --resource A"]) == {}

test_status_is_tested if _script([f.init("A"), "test $? = 0", _success]) == {}

test_failure_is_handled if {
	every context in [{"then": "||"}, {"exit_on_error": true}, {"within": ["condition"]}] {
		_script([[f.init("A"), context], _success]) == {}
	}
}

test_trap if _script([[f.signal("A"), {"within": ["trap"]}], f.init("A"), _success]) == {}

test_no_cfn_init if _script(["start", _success]) == {}

test_wrong_shell if {
	line := "cfn-signal -e %ERRORLEVEL% --stack STACK --resource A"
	_script([[line, {"shell": "powershell"}]]) == {"A": "fail"}
}

test_sits_on_the_group if _found([f.group("A", {}), f.template("Template", [f.init("A"), _success])]) == {"A": "fail"}
