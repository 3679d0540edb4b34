package rules.heat.nested_template_extension_test

import data.guard.testing
import data.rules.heat.nested_template_extension as rule

_blamed(kind, details) := testing.blamed(found) if {
	found := rule.deny with input as {"facts": [testing.fact("part", kind, details)]}
}

test_short_extension if {
	_blamed("ignored-template", {"path": "net.yml"}) == {"part"}
}

test_missing_file_is_another_fault if {
	_blamed("missing-file", {"path": "net.yaml"}) == set()
}
