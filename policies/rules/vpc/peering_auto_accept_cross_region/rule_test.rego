package rules.vpc.peering_auto_accept_cross_region_test

import data.guard.internal.vpc_test as fixture
import data.guard.testing
import data.rules.vpc.peering_auto_accept_cross_region as rule

_verdict(doc) := testing.verdict(found, doc) if {
	found := rule.deny with input as doc
}

_with(accepts, region, action) := _verdict(testing.document([object.union(connection, {"action": action})])) if {
	connection := fixture.connection({"AutoAccept": accepts, "PeerRegion": region})
}

test_both if _with(true, "eu-west-1", "create") == "fail"

test_accepted_elsewhere if _with(false, "eu-west-1", "create") == "pass"

test_region_omitted if _with(true, null, "create") == "pass"

test_existing if _with(true, "eu-west-1", "update") == "pass"

test_unknown if _with(testing.unknown, "eu-west-1", "create") == "unknown"
