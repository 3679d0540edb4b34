package rules.heat.release_too_old_test

import data.guard.testing
import data.rules.heat.release_too_old as rule

_fails(release, details) if {
	facts := [testing.fact("part", "template-version", details)]
	found := rule.deny with input as {"facts": facts, "params": {"release": release}}
	testing.blamed(found) == {"part"}
}

test_newer_than_release if _fails("Mitaka", {"version": "2016-10-14"})

test_equal_to_release if not _fails("newton", {"version": "2016-10-14"})

test_release_without_its_own_version if _fails("train", {"version": "2021-04-16"})

test_later_release if not _fails("2023.1", {"version": "2021-04-16"})

test_release_given_as_number if not _fails(2023.1, {"version": "2021-04-16"})

test_release_omitted if not _fails(null, {"version": "2021-04-16"})

test_version_unknown if not _fails("kilo", {})
