# METADATA
# title: Subnets and security groups are of different VPCs
# description: A resource lives in one VPC, so its service refuses the mix.
# custom:
#   severity: error
#   types: [
#     AWS::AmazonMQ::Broker, AWS::ApiGatewayV2::VpcLink, AWS::AppRunner::VpcConnector,
#     AWS::AutoScaling::AutoScalingGroup, AWS::CodeBuild::Project, AWS::DMS::ReplicationSubnetGroup,
#     AWS::EC2::InstanceConnectEndpoint, AWS::EKS::Cluster, AWS::EKS::FargateProfile, AWS::EKS::Nodegroup,
#     AWS::ElastiCache::ServerlessCache, AWS::ElasticLoadBalancing::LoadBalancer, AWS::Elasticsearch::Domain,
#     AWS::FSx::FileSystem, AWS::MemoryDB::SubnetGroup, AWS::MWAA::Environment, AWS::NetworkFirewall::Firewall,
#     AWS::OpenSearchServerless::VpcEndpoint, AWS::OpenSearchService::Domain, AWS::RDS::DBProxy,
#     AWS::RDS::DBProxyEndpoint, AWS::Route53Resolver::ResolverEndpoint, AWS::SageMaker::Domain,
#     AWS::SageMaker::NotebookInstance, AWS::Transfer::Server, aws_directory_service_directory,
#     aws_spot_instance_request, aws_vpc_endpoint_route_table_association,
#     aws_vpc_endpoint_security_group_association, aws_vpc_endpoint_subnet_association]
#   yields: true
#   remedy: Take the subnets, security groups and route tables from one VPC.
#   basis: API models, CreateServerlessCache and CreateNotebookInstance. The other types are from memory, and warnings.
package rules.vpc.mixed_networks

import data.guard
import data.guard.internal.link
import data.guard.internal.placement

deny contains _graded(resource, placement.if_apart(found, parts[0].place, part.place)) if {
	some type in link.present(_types)
	some resource in guard.resources(type)
	parts := _parts(resource)
	some part in array.slice(parts, 1, count(parts))
	part.place != parts[0].place
	message := $"{part.address} is in another VPC than {parts[0].address}"
	found := guard.finding(message, array.concat(placement.cite(part.entry), placement.cite(parts[0].entry)))
}

_types := {
	"AWS::AmazonMQ::Broker", "AWS::ApiGatewayV2::VpcLink", "AWS::AppRunner::VpcConnector",
	"AWS::AutoScaling::AutoScalingGroup", "AWS::CodeBuild::Project", "AWS::DMS::ReplicationSubnetGroup",
	"AWS::EC2::InstanceConnectEndpoint", "AWS::EKS::Cluster", "AWS::EKS::FargateProfile", "AWS::EKS::Nodegroup",
	"AWS::ElastiCache::ServerlessCache", "AWS::ElasticLoadBalancing::LoadBalancer", "AWS::Elasticsearch::Domain",
	"AWS::FSx::FileSystem", "AWS::MemoryDB::SubnetGroup", "AWS::MWAA::Environment",
	"AWS::NetworkFirewall::Firewall", "AWS::OpenSearchServerless::VpcEndpoint", "AWS::OpenSearchService::Domain",
	"AWS::RDS::DBProxy", "AWS::RDS::DBProxyEndpoint", "AWS::Route53Resolver::ResolverEndpoint",
	"AWS::SageMaker::Domain", "AWS::SageMaker::NotebookInstance", "AWS::Transfer::Server",
	"aws_directory_service_directory", "aws_spot_instance_request", "aws_vpc_endpoint_route_table_association",
	"aws_vpc_endpoint_security_group_association", "aws_vpc_endpoint_subnet_association",
}

_parts(resource) := [{"entry": entry, "address": address, "place": placement.of(named)} |
	some path, [address] in resource.links
	regex.match(`(?i)subnet|security_?group|vpc_?(id|zone|endpoint)|route_?table`, path)
	named := input.resources[address]
	named.type in _placed
	entry := array.concat([resource], link.keys(path))
]

_placed contains $"AWS::EC2::{kind}" if some kind in ["RouteTable", "Subnet", "VPC", "VPCEndpoint"]

_placed contains "AWS::EC2::SecurityGroup" if not placement.groups_are_shared

_graded(resource, found) := found if {
	resource.type in {"AWS::ElastiCache::ServerlessCache", "AWS::SageMaker::NotebookInstance"}
} else := guard.warning(found)
