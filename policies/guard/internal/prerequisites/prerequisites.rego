# METADATA
# title: What must exist first
package guard.internal.prerequisites

import data.guard

# METADATA
# description: |
#   True when the resource that a property names must exist by the time it is set. That is the rule.
#   The exceptions are free text, and what AWS looks up only when it runs.
must_exist(user, path, named) if {
	regex.match(`^(AWS::|aws_)`, user.type)
	not regex.match(_stores_anything, user.type)
	not regex.match(_free_text, path)
	not _made_on_demand(user, named)
}

_stores_anything := concat("|", [
	`^AWS::(CloudFormation|CloudWatch|CodeBuild|CodePipeline|Serverless|SSM)::`,
	`^AWS::(ECS::TaskDefinition|Batch::JobDefinition|EC2::LaunchTemplate|Events::Rule|Glue::Job|Scheduler::Schedule)$`,
])

_free_text := concat("|", [
	`(?i)statement|document|body|description|variables|tags|parameters|arguments|source_?arn|pattern|selector|input`,
	`comment|uri$|value$|(^|\.)(definition|container_?definitions|environment\.|origins|resources|values)`,
])

_made_on_demand(user, named) if {
	named.type == "AWS::Logs::LogGroup"
	user.type in {
		"AWS::EC2::FlowLog",
		"AWS::KinesisFirehose::DeliveryStream",
		"AWS::Lambda::Function",
		"AWS::Logs::QueryDefinition",
	}
}

# METADATA
# description: |
#   What the `types` need without naming it: a resource of a `type` that has the same resource
#   in the property `through`, or else one in the same account and region.
unnamed := [
	{
		"types": ["AWS::Cognito::UserPoolUICustomizationAttachment"],
		"type": "AWS::Cognito::UserPoolDomain", "what": "its user pool's domain", "through": "UserPoolId",
	},
	{
		"types": ["AWS::Config::ConfigRule", "AWS::Config::ConformancePack", "aws_config_delivery_channel"],
		"type": "AWS::Config::ConfigurationRecorder", "what": "a configuration recorder",
	},
	{
		"types": ["aws_config_configuration_recorder_status"],
		"type": "AWS::Config::DeliveryChannel", "what": "a delivery channel",
	},
	{
		"types": ["AWS::EC2::VPNGatewayRoutePropagation"],
		"type": "AWS::EC2::VPCGatewayAttachment", "what": "its gateway to be attached", "through": "VpnGatewayId",
	},
	{
		"types": ["AWS::Macie::AllowList", "AWS::Macie::CustomDataIdentifier", "AWS::Macie::FindingsFilter"],
		"type": "AWS::Macie::Session", "what": "Macie to be enabled",
	},
	{
		"types": ["AWS::Route53::DNSSEC"],
		"type": "AWS::Route53::KeySigningKey", "what": "its zone's key-signing key", "through": "HostedZoneId",
	},
	{
		"types": [
			"AWS::SecurityHub::AutomationRule",
			"AWS::SecurityHub::FindingAggregator",
			"AWS::SecurityHub::Insight",
			"AWS::SecurityHub::ProductSubscription",
			"AWS::SecurityHub::Standard",
		],
		"type": "AWS::SecurityHub::Hub", "what": "Security Hub to be enabled",
	},
	{
		"types": ["AWS::ServiceCatalog::LaunchRoleConstraint", "AWS::ServiceCatalog::LaunchTemplateConstraint"],
		"type": "AWS::ServiceCatalog::PortfolioProductAssociation", "what": "its product to be in the portfolio",
		"through": "ProductId",
	},
]

# METADATA
# description: The resources of the input that meet one of those needs for a resource.
meeting(need, user) := guard.linked_from(guard.target(user, need.through), need.type, need.through) if {
	need.through
} else := [other | some other in guard.resources(need.type); _place(other) == _place(user)] if not need.through

_place(resource) := object.filter(resource, ["provider", "region"])
