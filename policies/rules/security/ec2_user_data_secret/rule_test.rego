package rules.security.ec2_user_data_secret_test

import data.guard.testing
import data.rules.security.ec2_user_data_secret as rule

_verdict(resources) := verdict if {
	verdict := testing.grounds(rule.deny) with input as testing.document(resources)
}

_instance(properties) := testing.resource("instance", "AWS::EC2::Instance", properties)

test_assigned if {
	_verdict([_instance({"UserData": "export DB_PASSWORD=made-up-password\n"})]) == {"fail": {"instance.UserData"}}
}

test_beside_an_unknown if {
	settings := {"UserData": {"$unknown": {"pieces": ["TOKEN=made-up-token\nstart ", testing.unknown]}}}
	template := testing.resource("template", "AWS::EC2::LaunchTemplate", {"LaunchTemplateData": settings})
	_verdict([template]) == {"fail": {"template.LaunchTemplateData.UserData"}}
}

test_in_a_url if {
	instance := _instance({"UserData": "git clone https://ci:made-up@example.com/app"})
	_verdict([instance]) == {"fail": {"instance.UserData"}}
}

test_fetched if _verdict([_instance({"UserData": "DB_PASSWORD=$(cat /run/secrets/db)"})]) == {}

test_given_at_deploy if {
	_verdict([_instance({"UserData": {"$unknown": {"pieces": ["DB_PASSWORD=", testing.unknown]}}})]) == {}
}

test_omitted if _verdict([_instance({})]) == {}

test_unknown if object.keys(_verdict([_instance({"UserData": testing.unknown})])) == {"unknown"}
