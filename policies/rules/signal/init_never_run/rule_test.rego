package rules.signal.init_never_run_test

import data.guard.internal.signal.fixture_test as f
import data.guard.testing
import data.rules.signal.init_never_run as rule

_found(resources) := f.verdicts(found) if {
	found := rule.deny with input as testing.document(resources)
}

_metadata := f.metadata({"config": {"packages": {"yum": {"nginx": []}}}})

_line(line) := _found([f.instance("A", [line], _metadata)])

test_not_called if _line("start") == {"A": "fail"}

test_called_for_another if _line(f.init("B")) == {"A": "fail"}

test_no_user_data if _found([f.resource("A", "AWS::EC2::Instance", {}, _metadata)]) == {"A": "fail"}

test_called if _line(f.init("A")) == {}

test_called_by_another if _found([f.instance("A", [], _metadata), f.instance("B", [f.init("A")], {})]) == {}

test_unknown_resource if _line(f.init("$name")) == {}

test_fetched_code if _line("curl url") == {}

test_empty_metadata if _found([f.instance("A", [], f.metadata({}))]) == {}

test_association if {
	_found([f.instance("A", [], _metadata), testing.resource("S", "AWS::SSM::Association", {"Run": "cfn-init"})]) == {}
}
