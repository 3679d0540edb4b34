package guard.internal.vpc

import data.guard
import data.guard.internal.link

# METADATA
# description: Every peering connection.
connections := guard.resources("AWS::EC2::VPCPeeringConnection")

# METADATA
# description: Every resource that accepts a peering connection. Only Terraform has them.
accepters := guard.resources("aws_vpc_peering_connection_accepter")

# METADATA
# description: The names, as in `link`, of the connections that an accepter is or may be for.
connections_of(accepter) := {"*"} if {
	input.data_sources[accepter.properties.VpcPeeringConnectionId["$unknown"].resource]
} else := link.named([accepter, "VpcPeeringConnectionId"])
