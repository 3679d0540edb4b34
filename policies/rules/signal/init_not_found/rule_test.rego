package rules.signal.init_not_found_test

import data.guard.internal.signal.fixture_test as f
import data.guard.testing
import data.rules.signal.init_not_found as rule

_found(resources) := f.verdicts(found) if {
	found := rule.deny with input as testing.document(resources)
}

_sets := {"configSets": {"base": ["tools"], "web": [{"ConfigSet": "base"}], "broken": ["tols"]}, "tools": {}}

_running(names, configs) := _found([f.instance("A", [concat(" -c ", [f.init("A"), names])], f.metadata(configs))])

test_undeclared_resource if _found([f.instance("A", [f.init("a")], {})]) == {"A": "fail"}

test_missing_set if _running("base,site", _sets) == {"A": "fail"}

test_missing_config if _running("broken", _sets) == {"A": "fail"}

test_nested_sets if _running("web", _sets) == {}

test_unknown_set if _running("$set", _sets) == {}

test_default_without_sets if _running("default", {"config": {}}) == {}

test_metadata_empty_or_unknown if {
	every configs in [{}, testing.unknown] {
		_running("web", configs) == {}
	}
}

test_sets_that_list_each_other_end if {
	_running("loop", {"configSets": {"loop": [{"ConfigSet": "loop"}, {"ConfigSet": "loop"}]}}) == {}
}
