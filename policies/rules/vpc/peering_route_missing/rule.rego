# METADATA
# title: Peered VPC has no route to the connection
# description: >-
#   The deploy succeeds and no traffic passes: both VPCs need a route through the connection.
# custom:
#   severity: warning
#   types: [AWS::EC2::VPCPeeringConnection]
#   remedy: Add a route to the other VPC's range, through the connection, in this VPC's route tables.
package rules.vpc.peering_route_missing

import data.guard
import data.guard.internal.setting
import data.guard.internal.trace
import data.guard.internal.vpc

_sides := {"VpcId": "the requesting VPC", "PeerVpcId": "the peer VPC"}

deny contains guard.finding($"{side} has no route to the connection", [guard.settled([connection, key]), [network]]) if {
	some connection in vpc.connections
	some key, side in _sides
	network := vpc.of(connection, key)
	not _may_be_routed(connection, network)
	not vpc.handed_on(network)
	not vpc.handed_on(connection)
}

_may_be_routed(connection, network) if {
	some target in trace.names(connection)
	some holder in trace.names(network)
	[target, holder] in _routed
}

# Each pair is a name for a route's target, with accepters replaced by their connections, and one for its VPC.
_routed := {[name, holder] |
	some [target, holder] in _targets
	some name in ({target} | object.get(_accepted, target, set()))
}

_targets := {[target, holder] |
	some route in vpc.routes
	some key, _ in vpc.target_kinds
	entry := guard.at(route, key)
	not setting.omitted(entry)
	some target in trace.named(entry)
	some holder in _holders(route)
}

_accepted := _accepted_by

_accepted_by[name] contains connection if {
	some accepter in vpc.accepters
	some name in trace.names(accepter)
	name != "*"
	some connection in vpc.connections_of(accepter)
}

_holders(route) := vpc.candidates(route[0]) if {
	count(route) > 1
} else := vpc.candidates(table) if {
	table := trace.target(route[0], "RouteTableId", "AWS::EC2::RouteTable")
} else := {network.address} if {
	network := trace.target(route[0], "RouteTableId", "AWS::EC2::VPC")
} else := {"*"}
