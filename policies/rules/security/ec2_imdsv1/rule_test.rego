package rules.security.ec2_imdsv1_test

import data.guard.testing
import data.rules.security.ec2_imdsv1 as rule

_verdict(resources) := verdict if {
	verdict := testing.grounds(rule.deny) with input as testing.document(resources)
}

_instance(properties) := testing.resource("instance", "AWS::EC2::Instance", properties)

test_optional if {
	instance := _instance({"MetadataOptions": {"HttpTokens": "optional"}})
	_verdict([instance]) == {"fail": {"instance.MetadataOptions.HttpTokens"}}
}

test_required if _verdict([_instance({"MetadataOptions": {"HttpTokens": "required"}})]) == {}

test_omitted if _verdict([_instance({})]) == {"fail": {"instance.MetadataOptions.HttpTokens"}}

test_endpoint_disabled if _verdict([_instance({"MetadataOptions": {"HttpEndpoint": "disabled"}})]) == {}

test_left_to_its_template if _verdict([_instance({"LaunchTemplate": {"Version": "1"}})]) == {}

test_overrides_its_template if {
	instance := _instance({"LaunchTemplate": {"Version": "1"}, "MetadataOptions": {"HttpTokens": "optional"}})
	_verdict([instance]) == {"fail": {"instance.MetadataOptions.HttpTokens"}}
}

test_launch_template if {
	template := testing.resource("template", "AWS::EC2::LaunchTemplate", {"LaunchTemplateData": {}})
	_verdict([template]) == {"fail": {"template.LaunchTemplateData.MetadataOptions.HttpTokens"}}
}

test_unknown if object.keys(_verdict([_instance({"MetadataOptions": {"HttpTokens": testing.unknown}})])) == {"unknown"}
