package rules.signal.timeout_too_short_test

import data.guard.internal.signal.fixture_test as f
import data.guard.testing
import data.rules.signal.timeout_too_short as rule

_found(resources) := f.verdicts(found) if {
	found := rule.deny with input as testing.document(resources)
}

_before_signal(lines) := _found([f.instance("A", array.concat(lines, [f.signal("A")]), f.waits({}))])

_windows(settings) := _found([f.instance("A", lines, attributes)]) if {
	lines := [[f.init("A"), {"shell": "cmd"}], f.signal("A")]
	commands := {name: object.union({"command": "step"}, settings) | some name in ["a", "b", "c", "d", "e"]}
	attributes := object.union(f.waits({}), f.metadata({"config": {"commands": commands}}))
}

test_sleeps_add_up_to_the_default if _before_signal(["sleep 2m", "sleep 90", "sleep 90"]) == {"A": "fail"}

test_just_in_time if _before_signal(["sleep 299"]) == {}

test_powershell if _before_signal(["start-sleep -seconds 300"]) == {"A": "fail"}

test_unknown_sleep if _before_signal(["sleep $long"]) == {}

test_uncertain_sleeps if {
	every context in ["loop", "branch", "function", "background"] {
		_before_signal([["sleep 1h", {"within": [context]}]]) == {}
	}
}

test_after_the_signal if _found([f.instance("A", [f.signal("A"), "sleep 1h"], f.waits({}))]) == {}

test_windows_default_waits if _windows({}) == {"A": "fail"}

test_windows_waits_that_do_not_count if {
	every settings in [{"waitAfterCompletion": "0"}, {"waitAfterCompletion": "forever"}, {"test": "check"}] {
		_windows(settings) == {}
	}
}

test_wait_condition if {
	_found([f.instance("A", ["sleep 300", "cfn-signal @Handle"], {}), f.handle, f.condition({})]) == {"Wait": "fail"}
}

test_pause_time if {
	rolling := {"UpdatePolicy": {"AutoScalingRollingUpdate": {"WaitOnResourceSignals": "true", "PauseTime": "PT1M"}}}
	_found([f.group("G", rolling), f.template("Template", ["sleep 60", f.signal("G")])]) == {"G": "fail"}
}
