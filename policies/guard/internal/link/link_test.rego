package guard.internal.link_test

import data.guard.internal.link
import data.guard.testing

test_grouped if link.grouped([["b", 2], [["a"], 3], ["b", 1]]) == {["a"]: [3], "b": [1, 2]}

test_nothing_to_group if link.grouped(set()) == {}

test_guess_stands_for_every_instance if {
	guessed := link.guesses(["literal", testing.ref("other"), {"$unknown": {"among": ["aws_vpc.main"]}}])
	link.includes(guessed, {"address": `aws_vpc.main["a]"]`})
	not link.includes(guessed, {"address": "other"})
}

test_unknown_may_be_anything if link.includes(link.guesses(testing.unknown), {"address": "other"})

test_late_data_source_may_find_anything if {
	route := testing.resource("route", "AWS::EC2::Route", {"GatewayId": testing.ref("data.found")})
	doc := object.union(testing.document([route]), {"data_sources": {"data.found": {}}})
	link.named([route, "GatewayId"]) == {"*"} with input as doc
}
