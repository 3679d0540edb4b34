package rules.security.apigateway_no_access_logs_test

import data.guard.testing
import data.rules.security.apigateway_no_access_logs as rule

_verdict(resources) := verdict if {
	verdict := testing.grounds(rule.deny) with input as testing.document(resources)
}

_stage(properties) := testing.resource("stage", "AWS::ApiGateway::Stage", properties)

test_omitted if _verdict([_stage({})]) == {"fail": {"stage.AccessLogSetting.DestinationArn"}}

test_logged if _verdict([_stage({"AccessLogSetting": {"DestinationArn": testing.attribute("logs", "Arn")}})]) == {}

test_http_api_omitted if {
	api := testing.resource("api", "AWS::Serverless::HttpApi", {})
	_verdict([api]) == {"fail": {"api.AccessLogSettings.DestinationArn"}}
}

test_v2_logged if {
	stage := testing.resource("stage", "AWS::ApiGatewayV2::Stage", {"AccessLogSettings": {"DestinationArn": "arn"}})
	_verdict([stage]) == {}
}

test_unknown if object.keys(_verdict([_stage({"AccessLogSetting": testing.unknown})])) == {"unknown"}
