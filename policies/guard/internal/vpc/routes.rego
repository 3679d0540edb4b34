package guard.internal.vpc

import data.guard
import data.guard.internal.link

# METADATA
# description: An entry for each route, whether it is a resource or written inside its table.
routes := array.concat([[route] | some route in guard.resources("AWS::EC2::Route")], [route |
	some route_table in guard.resources("AWS::EC2::RouteTable")
	route_table.properties.Routes
	some route in guard.each([route_table, "Routes"])
])

# METADATA
# description: The identity of a route's table.
table(route) := identity(route[0], "RouteTableId") if count(route) == 1

else := table_identity(route[0])

# METADATA
# description: The identity of a route table. A VPC stands for its main table, however that is named.
table_identity(resource) := network.address if {
	network := link.target(resource, "DefaultRouteTableId", "AWS::EC2::VPC")
} else := resource.address

# METADATA
# description: For each of a route's target properties, the kinds of ID that it takes.
target_kinds := {
	"EgressOnlyInternetGatewayId": {"eigw"},
	"GatewayId": {"igw", "local", "vgw", "vpce"},
	"NatGatewayId": {"nat"},
	"NetworkInterfaceId": {"eni"},
	"TransitGatewayId": {"tgw"},
	"VpcPeeringConnectionId": {"pcx"},
}

_kinds := {
	"AWS::EC2::CarrierGateway": "cagw",
	"AWS::EC2::CustomerGateway": "cgw",
	"AWS::EC2::EgressOnlyInternetGateway": "eigw",
	"AWS::EC2::Instance": "i",
	"AWS::EC2::InternetGateway": "igw",
	"AWS::EC2::NatGateway": "nat",
	"AWS::EC2::NetworkInterface": "eni",
	"AWS::EC2::TransitGateway": "tgw",
	"AWS::EC2::TransitGatewayAttachment": "tgw-attach",
	"AWS::EC2::TransitGatewayVpcAttachment": "tgw-attach",
	"AWS::EC2::VPC": "vpc",
	"AWS::EC2::VPCEndpoint": "vpce",
	"AWS::EC2::VPCPeeringConnection": "pcx",
	"AWS::EC2::VPNConnection": "vpn",
	"AWS::EC2::VPNGateway": "vgw",
	"aws_ec2_transit_gateway_vpc_attachment": "tgw-attach",
	"aws_vpc_peering_connection_accepter": "pcx",
}

_prefixes := {prefix | some prefix in _kinds}

# The attributes that hold a resource's own ID, and not that of something it uses.
_own_ids := {
	"Ref": _prefixes,
	"Id": _prefixes,
	"id": _prefixes,
	"InstanceId": {"i"},
	"InternetGatewayId": {"igw"},
	"NatGatewayId": {"nat"},
	"VPNGatewayId": {"vgw"},
}

# METADATA
# description: The prefix that an ID has or will have, such as "igw". Undefined when that cannot be told.
kind(id) := "local" if {
	id == "local"
} else := prefix if {
	prefix := regex.find_all_string_submatch_n(`^(tgw-attach|[a-z]+)-`, guard.text(id), 1)[0][1]
	prefix in _prefixes
} else := prefix if {
	marker := id["$unknown"]
	prefix := _kinds[_declared(marker.resource).type]
	prefix in _own_ids[marker.attribute]
}

_declared(address) := found if {
	found := input.resources[address]
} else := input.data_sources[address]
