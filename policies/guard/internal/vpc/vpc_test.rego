# METADATA
# title: Documents for the tests of network rules
package guard.internal.vpc_test

import data.guard.internal.vpc
import data.guard.testing

network(address, cidr) := testing.resource(address, "AWS::EC2::VPC", {"CidrBlock": cidr})

member(address, type, id, cidr) := testing.resource(address, type, {"VpcId": id, "CidrBlock": cidr})

subnet(address, id, cidr) := member(address, "AWS::EC2::Subnet", id, cidr)

block(id, cidr) := member("block", "AWS::EC2::VPCCidrBlock", id, cidr)

connection(properties) := testing.resource("peering", "AWS::EC2::VPCPeeringConnection", merged) if {
	merged := object.union({"VpcId": testing.ref("near"), "PeerVpcId": testing.ref("far")}, properties)
}

accepter(id, accepts) := testing.resource("accepter", "aws_vpc_peering_connection_accepter", properties) if {
	properties := {"VpcPeeringConnectionId": id, "AutoAccept": accepts}
}

route(address, table, properties) := testing.resource(address, "AWS::EC2::Route", merged) if {
	merged := object.union({"RouteTableId": table}, properties)
}

in_region(resource, region) := object.union(resource, {"region": region})

among(names) := {"$unknown": {"among": names}}

test_range_drops_host_bits if vpc.range("10.0.1.7/23") == {"cidr": "10.0.0.0/23", "length": 23}

test_malformed_ranges if {
	every x in ["", "10.0.0.0", "10.0.0.0/33", "10.0.0.256/24", "10.0.0/24", "10.0.0.0/024", "::/0", 7, testing.unknown] {
		not vpc.range(x)
	}
}

test_supernet if {
	vpc.supernet(vpc.range("10.1.2.0/24"), 16) == "10.1.0.0/16"
	vpc.supernet(vpc.range("10.1.2.0/24"), 0) == "0.0.0.0/0"
	not vpc.supernet(vpc.range("10.1.2.0/24"), 25)
}

test_vpc_through_a_secondary_block if {
	inner := subnet("inner", testing.attribute("block", "VpcId"), null)
	doc := testing.document([network("main", null), block(testing.ref("main"), null), inner])
	vpc.of(inner, "VpcId").address == "main" with input as doc
}
