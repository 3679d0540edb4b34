package rules.graph.cycle_test

import data.guard.testing
import data.rules.graph.cycle as rule

_referring(address, other) := testing.resource(address, "AWS::EC2::SecurityGroup", {"Peer": testing.ref(other)})

_document := testing.document([_referring("A", "B"), _referring("B", "A"), _referring("C", "A"), _referring("D", "D")])

test_one_finding_for_each_cycle if {
	found := rule.deny with input as object.union(_document, {"index": {"cycles": [["A", "B"], ["D"]]}})
	testing.blamed(found) == {"A", "D"}
	testing.cited(found) == {["A", "depends_on", 0], ["B", "depends_on", 0], ["D", "depends_on", 0]}
}

test_no_cycle if rule.deny == set() with input as testing.document([_referring("C", "A")])
