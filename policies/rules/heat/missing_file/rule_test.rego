package rules.heat.missing_file_test

import data.guard.testing
import data.rules.heat.missing_file as rule

_blamed(kind, details) := testing.blamed(found) if {
	found := rule.deny with input as {"facts": [testing.fact("part", kind, details)]}
}

test_missing if {
	_blamed("missing-file", {"path": "net.yaml"}) == {"part"}
}

test_short_extension_is_another_fault if {
	_blamed("ignored-template", {"path": "net.yml"}) == set()
}
