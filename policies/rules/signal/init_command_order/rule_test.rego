package rules.signal.init_command_order_test

import data.guard.internal.signal.fixture_test as f
import data.guard.testing
import data.rules.signal.init_command_order as rule

_found(resources) := f.verdicts(found) if {
	found := rule.deny with input as testing.document(resources)
}

_named(names) := _found([f.instance("A", [], f.metadata({"config": {"commands": commands}}))]) if {
	commands := {name: {"command": "step"} | some name in names}
}

test_ten_before_two if _named(["2-install", "10-start"]) == {"A": "fail"}

test_padded if _named(["10-start", "02-install"]) == {}

test_other_widths_in_order if _named(["1-install", "20-start"]) == {}

test_name_without_a_number if _named(["2-install", "10-start", "check"]) == {}

test_unknown_commands if _found([f.instance("A", [], f.metadata({"config": {"commands": testing.unknown}}))]) == {}
