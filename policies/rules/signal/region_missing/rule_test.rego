package rules.signal.region_missing_test

import data.guard.internal.signal.fixture_test as f
import data.guard.testing
import data.rules.signal.region_missing as rule

_found(resources) := f.verdicts(found) if {
	found := rule.deny with input as testing.document(resources)
}

_line(line) := _found([f.instance("A", [line], {})])

test_signal if _line("cfn-signal --stack STACK --resource A") == {"A": "fail"}

test_init if _line("cfn-init -s STACK -r A") == {"A": "fail"}

test_region if _line(f.signal("A")) == {}

test_url if _line("cfn-init -s STACK -r A -u endpoint") == {}

test_handle if _line("cfn-signal -e 0 https://handle") == {}

test_unknown_argument if {
	_line("cfn-signal --stack STACK --resource A $more") == {}
	_line("cfn-init -s STACK -r A -v $more") == {}
}

test_default_region if {
	_found([object.union(f.instance("A", ["cfn-init -s STACK -r A"], {}), {"region": "us-east-1"})]) == {}
}
