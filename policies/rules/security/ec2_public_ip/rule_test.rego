package rules.security.ec2_public_ip_test

import data.guard.testing
import data.rules.security.ec2_public_ip as rule

_verdict(resources) := verdict if {
	verdict := testing.grounds(rule.deny) with input as testing.document(resources)
}

_instance(properties) := testing.resource("instance", "AWS::EC2::Instance", properties)

test_public if {
	instance := _instance({"NetworkInterfaces": [{"AssociatePublicIpAddress": true}]})
	_verdict([instance]) == {"fail": {"instance.NetworkInterfaces.0.AssociatePublicIpAddress"}}
}

test_private if _verdict([_instance({"NetworkInterfaces": [{"AssociatePublicIpAddress": false}]})]) == {}

test_launch_template if {
	settings := {"NetworkInterfaces": [{"AssociatePublicIpAddress": true}]}
	template := testing.resource("template", "AWS::EC2::LaunchTemplate", {"LaunchTemplateData": settings})
	_verdict([template]) == {"fail": {"template.LaunchTemplateData.NetworkInterfaces.0.AssociatePublicIpAddress"}}
}

test_launch_configuration if {
	given := {"AssociatePublicIpAddress": true}
	configuration := testing.resource("configuration", "AWS::AutoScaling::LaunchConfiguration", given)
	_verdict([configuration]) == {"fail": {"configuration.AssociatePublicIpAddress"}}
}

test_omitted if _verdict([_instance({})]) == {}

test_unknown if object.keys(_verdict([_instance({"NetworkInterfaces": testing.unknown})])) == {"unknown"}
