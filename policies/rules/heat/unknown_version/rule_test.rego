package rules.heat.unknown_version_test

import data.guard.testing
import data.rules.heat.unknown_version as rule

_blamed(kind, details) := testing.blamed(found) if {
	found := rule.deny with input as {"facts": [testing.fact("part", kind, details)]}
}

test_version_not_recognised if {
	_blamed("template-version", {"file": "a.yaml"}) == {"part"}
}

test_known_version if {
	_blamed("template-version", {"file": "a.yaml", "version": "2018-08-31"}) == set()
}
