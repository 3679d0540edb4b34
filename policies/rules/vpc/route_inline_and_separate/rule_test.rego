package rules.vpc.route_inline_and_separate_test

import data.guard.internal.vpc_test as fixture
import data.guard.testing
import data.rules.vpc.route_inline_and_separate as rule

_verdict(doc) := testing.verdict(found, doc) if {
	found := rule.deny with input as doc
}

_with(routes) := _verdict(testing.document([
	fixture.route("route", testing.ref("table"), {}),
	testing.resource("table", "AWS::EC2::RouteTable", {"Routes": routes}),
]))

test_both if _with([{"GatewayId": testing.unknown}]) == "fail"

test_omitted if _with(null) == "pass"

test_perhaps_only_computed if _with(testing.optional) == "pass"

test_main_table_named_in_two_ways if {
	adopted := {"DefaultRouteTableId": testing.attribute("main", "DefaultRouteTableId"), "Routes": [{}]}
	_verdict(testing.document([
		fixture.network("main", null),
		fixture.route("route", testing.attribute("main", "MainRouteTableId"), {}),
		testing.resource("table", "AWS::EC2::RouteTable", adopted),
	])) == "fail"
}
