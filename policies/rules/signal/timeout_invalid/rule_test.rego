package rules.signal.timeout_invalid_test

import data.guard.internal.signal.fixture_test as f
import data.guard.testing
import data.rules.signal.timeout_invalid as rule

_found(resources) := f.verdicts(found) if {
	found := rule.deny with input as testing.document(resources)
}

_policy(timeout) := _found([f.instance("A", [], f.waits({"Timeout": timeout}))])

test_valid_durations if {
	every timeout in ["PT90M", "PT1H30M", "PT12H", "PT05M", "PT43200S"] {
		_policy(timeout) == {}
	}
}

test_invalid_durations if {
	every timeout in ["900", 900, "PT", "15M", "PT30M1H", "P1D", "PT12H1S"] {
		_policy(timeout) == {"A": "fail"}
	}
}

test_omitted if _found([f.instance("A", [], f.waits({}))]) == {}

test_valid_seconds if {
	every timeout in ["900", 900, 43200] {
		_found([f.condition({"Timeout": timeout})]) == {}
	}
}

test_invalid_seconds if {
	every timeout in ["PT15M", 43201, 1.5, -1] {
		_found([f.condition({"Timeout": timeout})]) == {"Wait": "fail"}
	}
}

test_unknown_is_cited if {
	found := rule.deny with input as testing.document([f.condition({"Timeout": testing.unknown})])
	testing.cited(found) == {["Wait", "Timeout"]}
}
