# METADATA
# title: Documents for the tests of Batch rules
package guard.internal.batch_test

import data.guard.internal.batch
import data.guard.testing

environment(address, settings) := testing.resource(address, "AWS::Batch::ComputeEnvironment", {
	"Type": "MANAGED",
	"ComputeResources": object.union({"Type": "EC2"}, settings),
})

alone(settings) := testing.document([environment("environment", settings)])

uses_template := {"LaunchTemplate": {"LaunchTemplateId": testing.ref("template")}}

pair(settings, template_settings) := beside(settings, template_settings, [])

beside(settings, template_settings, others) := testing.document(array.concat(others, [
	environment("environment", object.union(uses_template, settings)),
	testing.resource("template", "AWS::EC2::LaunchTemplate", {"LaunchTemplateData": template_settings}),
]))

role(service, properties) := testing.resource("role", "AWS::IAM::Role", object.union(trust, properties)) if {
	statement := {"Effect": "Allow", "Action": "sts:AssumeRole", "Principal": {"Service": service}}
	trust := {"AssumeRolePolicyDocument": {"Statement": [statement]}}
}

test_type_ignores_case if batch.family(environment("a", {"Type": "fargate_spot"})) == "fargate"

test_other_types_are_left_out if batch.environments == [] with input as alone({"Type": "ECS_MANAGED_INSTANCES"})

test_unmanaged_is_left_out if {
	unmanaged := object.union(environment("a", {}), {"properties": {"Type": "unmanaged"}})
	batch.environments == [] with input as testing.document([unmanaged])
}

test_template_of_an_override if {
	overrides := {"LaunchTemplateId": null, "Overrides": [{"LaunchTemplateName": testing.ref("template")}]}
	doc := pair({"LaunchTemplate": overrides}, {})
	[[_, template]] := batch.with_template with input as doc
	template.address == "template"
}

test_launcher_that_names_another_template if {
	specification := {"Id": {"$unknown": {"optional": true}}, "Name": "other"}
	group := testing.resource("group", "AWS::EKS::Nodegroup", {"LaunchTemplate": specification})
	template := testing.resource("template", "AWS::EC2::LaunchTemplate", {})
	not batch.launched_otherwise(template) with input as testing.document([group, template])
}
