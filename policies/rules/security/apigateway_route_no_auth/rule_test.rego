package rules.security.apigateway_route_no_auth_test

import data.guard.testing
import data.rules.security.apigateway_route_no_auth as rule

_verdict(resources) := verdict if {
	verdict := testing.grounds(rule.deny) with input as testing.document(resources)
}

_route(properties) := testing.resource("route", "AWS::ApiGatewayV2::Route", properties)

test_omitted if {
	_verdict([_route({"RouteKey": "POST /orders"})]) == {"fail": {"route.AuthorizationType", "route.RouteKey"}}
}

test_connect if {
	route := _route({"RouteKey": "$connect", "AuthorizationType": "NONE"})
	_verdict([route]) == {"fail": {"route.AuthorizationType", "route.RouteKey"}}
}

test_jwt if _verdict([_route({"RouteKey": "POST /orders", "AuthorizationType": "JWT"})]) == {}

test_preflight if _verdict([_route({"RouteKey": "OPTIONS /orders"})]) == {}

test_websocket_message if _verdict([_route({"RouteKey": "sendmessage"})]) == {}

test_default_of_an_http_api if {
	route := _route({"RouteKey": "$default", "ApiId": testing.ref("api")})
	api := testing.resource("api", "AWS::ApiGatewayV2::Api", {"ProtocolType": "HTTP"})
	_verdict([route, api]) == {"fail": {"route.AuthorizationType", "route.RouteKey", "api.ProtocolType"}}
}

test_default_of_a_websocket_api if {
	route := _route({"RouteKey": "$default", "ApiId": testing.ref("api")})
	api := testing.resource("api", "AWS::ApiGatewayV2::Api", {"ProtocolType": "WEBSOCKET"})
	_verdict([route, api]) == {}
}

test_unknown_key if object.keys(_verdict([_route({"RouteKey": testing.unknown})])) == {"unknown"}
