# METADATA
# title: Resource joins parts of different VPCs
# description: EC2 refuses it, as the parts belong to different networks.
# custom:
#   severity: error
#   types:
#     - AWS::EC2::NetworkAcl
#     - AWS::EC2::Route
#     - AWS::EC2::RouteTable
#     - AWS::EC2::SubnetNetworkAclAssociation
#     - AWS::EC2::SubnetRouteTableAssociation
#     - AWS::EC2::TransitGatewayAttachment
#     - AWS::EC2::TransitGatewayVpcAttachment
#     - AWS::EC2::VPCEndpoint
#   remedy: Use a table, subnet, group or gateway of the same VPC, and attach a gateway before routing to it.
#   basis: EC2 API, CreateRoute and AssociateRouteTable; serverless-vpc-plugin issue 147
package rules.vpc.cross_vpc_link

import data.guard
import data.guard.iam
import data.guard.internal.link
import data.guard.internal.placement
import data.guard.internal.setting
import data.guard.internal.vpc

# For each type, a property and the others that must be in its VPC.
_joins := {
	"AWS::EC2::NetworkAcl": ["VpcId", {"SubnetIds": "subnet"}],
	"AWS::EC2::SubnetNetworkAclAssociation": ["SubnetId", {"NetworkAclId": "network ACL"}],
	"AWS::EC2::SubnetRouteTableAssociation": ["SubnetId", {"RouteTableId": "route table"}],
	"AWS::EC2::TransitGatewayAttachment": ["VpcId", {"SubnetIds": "subnet"}],
	"AWS::EC2::TransitGatewayVpcAttachment": ["VpcId", {"SubnetIds": "subnet"}],
	"AWS::EC2::VPCEndpoint": ["VpcId", {
		"RouteTableIds": "route table",
		"SecurityGroupIds": "security group",
		"SubnetIds": "subnet",
	}],
}

deny contains placement.if_apart(found, ours, placement.named(entry)) if {
	some type, [anchor, others] in link.present(_joins)
	some resource in guard.resources(type)
	ours := placement.named([resource, anchor])
	some key, what in others
	not _is_shared(key)
	some entry in iam.items([resource, key])
	found := guard.finding($"the {what} is in another VPC", _cite(entry, [resource, anchor]))
}

deny contains placement.if_apart(found, placement.of_route(route), _place(placement.target(entry))) if {
	some route in vpc.routes
	some key in ["EgressOnlyInternetGatewayId", "GatewayId", "InstanceId", "NatGatewayId", "NetworkInterfaceId"]
	entry := guard.at(route, key)
	found := guard.finding("the route's target is in another VPC than its table", placement.cite(entry))
}

deny contains guard.finding("the route's gateway is attached to no VPC", placement.cite(entry)) if {
	some route in vpc.routes
	entry := guard.at(route, "GatewayId")
	gateway := placement.target(entry)
	gateway.type in {"AWS::EC2::InternetGateway", "AWS::EC2::VPNGateway"}
	guard.may_be_new(gateway)
	setting.omitted([gateway, "VpcId"])
	not link.includes(_attached, gateway)
	not link.handed_on(gateway)
}

_cite(entry, other) := array.concat(placement.cite(entry), placement.cite(other))

_is_shared("SecurityGroupIds") if placement.groups_are_shared

_place(target) := placement.of(attachments[0]) if {
	attachments := guard.referrers(target, "AWS::EC2::VPCGatewayAttachment")
	count(attachments) == 1
} else := placement.of(target) if target.type != "AWS::EC2::VPCPeeringConnection"

_attached contains name if {
	some attachment in guard.resources("AWS::EC2::VPCGatewayAttachment")
	some key in ["InternetGatewayId", "VpnGatewayId"]
	some name in link.named([attachment, key])
}
