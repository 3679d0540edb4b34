# METADATA
# title: VPCs, their address ranges and their routes
package guard.internal.vpc

import data.guard
import data.guard.internal.link

# METADATA
# scope: document
# description: |
#   A key that is equal for two resources whose "VpcId" or "RouteTableId" is certain to be the same:
#   the address that it links to, else its value. Undefined when that has no identity.
identity(resource, "VpcId") := found.address if {
	found := of(resource, "VpcId")
} else := _plain_identity(resource.properties.VpcId)

identity(resource, "RouteTableId") := table_identity(found) if {
	found := guard.target(resource, "RouteTableId")
	found.type in {"AWS::EC2::RouteTable", "AWS::EC2::VPC"}
} else := _plain_identity(resource.properties.RouteTableId)

# METADATA
# description: True for a value that is set and is equal wherever it appears, known or not.
identifiable(x) if {
	is_string(x)
	x != ""
} else if {
	x["$unknown"]
	not x["$unknown"].optional
	guard.same(x, x)
}

_plain_identity(id) := id if identifiable(id)

# METADATA
# description: |
#   The VPC of the input that a property names. Terraform code often takes the ID from
#   a secondary block, or another member of the VPC, in order to wait for it.
of(resource, key) := found if {
	found := link.target(resource, key, "AWS::EC2::VPC")
} else := link.target(member, "VpcId", "AWS::EC2::VPC") if {
	resource.properties[key]["$unknown"].attribute in {"VpcId", "vpc_id"}
	member := guard.target(resource, key)
}

_vpc_names contains name if {
	some network in guard.resources("AWS::EC2::VPC")
	some name in link.names(network)
}

# METADATA
# description: The names, as in `link`, of the VPCs of the input that the resource's `VpcId` is or may be.
candidates(resource) := {found.address} if {
	found := of(resource, "VpcId")
} else := set() if {
	is_string(resource.properties.VpcId)
} else := guessed if {
	guessed := link.guesses(resource.properties.VpcId)
	count(guessed) > 0
	every name in guessed {
		name in _vpc_names
	}
} else := {"*"}

# METADATA
# description: A sort key, ending in the address, that puts new resources last so that they take the blame.
seniority(resource) := [resource.action == "create", resource.address]

# METADATA
# description: The subnet of the input that a network interface, a NAT gateway or an instance's first interface is in.
subnet_of(resource) := found if {
	found := link.target(resource, "SubnetId", "AWS::EC2::Subnet")
} else := found if {
	found := link.target(resource, "NetworkInterfaces.0.SubnetId", "AWS::EC2::Subnet")
} else := link.target(interface, "SubnetId", "AWS::EC2::Subnet") if {
	interface := link.target(resource, "NetworkInterfaces.0.NetworkInterfaceId", "AWS::EC2::NetworkInterface")
}

# METADATA
# description: |
#   Evidence that two resources clash over a property. It is undecided when each hangs on another
#   undecided condition and the two may exclude each other, which is how a template offers alternatives.
clash(resource, other, key) := [[resource, key], guard.undecided([other, key])] if {
	resource.undecided_condition != other.undecided_condition
	not _independent(resource, other)
} else := [[resource, key], [other, key]]

_independent(resource, other) if {
	ours := resource.undecided_by
	every name in other.undecided_by {
		not name in ours
	}
}
