# METADATA
# title: Subnets are not spread over zones as the service needs
# description: Some services refuse subnets that all lie in one zone, and some refuse two in the same zone.
# custom:
#   severity: error
#   types: [
#     AWS::AmazonMQ::Broker, AWS::DirectoryService::MicrosoftAD, AWS::DirectoryService::SimpleAD,
#     AWS::DMS::ReplicationSubnetGroup, AWS::ElastiCache::ServerlessCache, AWS::MWAA::Environment,
#     aws_directory_service_directory]
#   remedy: List subnets in different availability zones.
#   basis: >-
#     API models, CreateBroker, CreateReplicationSubnetGroup and DirectoryVpcSettings.
#     The warnings are from memory.
package rules.vpc.zone_spread

import data.guard
import data.guard.internal.link
import data.guard.internal.subnets

_spanning := {
	"AWS::DirectoryService::MicrosoftAD": ["VpcSettings", "SubnetIds"],
	"AWS::DirectoryService::SimpleAD": ["VpcSettings", "SubnetIds"],
	"AWS::DMS::ReplicationSubnetGroup": ["SubnetIds"],
	"AWS::ElastiCache::ServerlessCache": ["SubnetIds"],
	"AWS::MWAA::Environment": ["NetworkConfiguration", "SubnetIds"],
	"aws_directory_service_directory": ["vpc_settings", 0, "subnet_ids"],
}

deny contains _graded(type, guard.finding("the subnets are in fewer than two availability zones", evidence)) if {
	some type, path in link.present(_spanning)
	some resource in guard.resources(type)
	evidence := subnets.too_few_zones(array.concat([resource], path), 2)
}

deny contains guard.finding("two of the broker's subnets are in the same zone", evidence) if {
	some broker in guard.resources("AWS::AmazonMQ::Broker")
	evidence := subnets.too_few_zones([broker, "SubnetIds"], count(broker.properties.SubnetIds))
}

_graded(type, found) := guard.warning(found) if {
	type in {"AWS::ElastiCache::ServerlessCache", "AWS::MWAA::Environment"}
} else := found
