# METADATA
# title: VPCs, their address ranges and their routes
package guard.internal.vpc

import data.guard
import data.guard.internal.trace

# METADATA
# description: |
#   A key that is equal for two resources whose "VpcId" or "RouteTableId" is certain to be the same:
#   the address that it links to, else its value. Undefined when that has no identity.
identity(resource, "VpcId") := found.address if {
	found := of(resource, "VpcId")
} else := _plain_identity(resource.properties.VpcId)

identity(resource, "RouteTableId") := found.address if {
	found := trace.target(resource, "RouteTableId", "AWS::EC2::RouteTable")
} else := _plain_identity(resource.properties.RouteTableId)

_plain_identity(id) := id if {
	guard.has_value(id)
	guard.same(id, id)
}

# METADATA
# description: |
#   The VPC of the input that a property names. Terraform code often takes the ID from
#   a secondary block, or another member of the VPC, in order to wait for it.
of(resource, key) := found if {
	found := trace.target(resource, key, "AWS::EC2::VPC")
} else := trace.target(member, "VpcId", "AWS::EC2::VPC") if {
	resource.properties[key]["$unknown"].attribute in {"VpcId", "vpc_id"}
	member := guard.target(resource, key)
}

_vpc_names := {name |
	some network in guard.resources("AWS::EC2::VPC")
	some name in trace.names(network)
}

# METADATA
# description: The names, as in `trace`, of the VPCs of the input that the resource's `VpcId` is or may be.
candidates(resource) := {found.address} if {
	found := of(resource, "VpcId")
} else := set() if {
	is_string(resource.properties.VpcId)
} else := guessed if {
	guessed := trace.guesses(resource.properties.VpcId)
	count(guessed) > 0
	every name in guessed {
		name in _vpc_names
	}
} else := {"*"}

# METADATA
# description: True when a resource is passed to a nested stack that could not be read, which may add anything to it.
handed_on(resource) if {
	some stack in guard.referrers(resource, "AWS::CloudFormation::Stack")
	not concat("", [stack.address, "/"]) in _scopes
}

_scopes := {resource.scope | some resource in input.resources}

# METADATA
# description: A key that ends in the address and sorts what is deployed first, so that a clash is blamed on what is new.
seniority(resource) := [resource.action == "create", resource.address]

# METADATA
# description: The subnet of the input that a network interface, a NAT gateway or an instance's first interface is in.
subnet_of(resource) := found if {
	found := trace.target(resource, "SubnetId", "AWS::EC2::Subnet")
} else := found if {
	found := trace.target(resource, "NetworkInterfaces.0.SubnetId", "AWS::EC2::Subnet")
} else := trace.target(interface, "SubnetId", "AWS::EC2::Subnet") if {
	interface := trace.target(resource, "NetworkInterfaces.0.NetworkInterfaceId", "AWS::EC2::NetworkInterface")
}
