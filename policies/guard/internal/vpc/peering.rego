package guard.internal.vpc

import data.guard

# METADATA
# description: Every peering connection.
connections := guard.resources("AWS::EC2::VPCPeeringConnection")

# METADATA
# description: Every resource that accepts a peering connection. Only Terraform has them.
accepters := guard.resources("aws_vpc_peering_connection_accepter")
