# METADATA
# title: Two subnets of one VPC overlap
# description: EC2 refuses to create whichever comes second.
# custom:
#   severity: error
#   types: [AWS::EC2::Subnet]
#   remedy: Give each subnet a range of its own.
package rules.vpc.subnet_overlap

import data.guard
import data.guard.internal.vpc

_message := "the subnet overlaps another of its VPC"

# Ranges are either nested or apart, so a subnet overlaps a wider one only if that is one of its
# supernets. Each is reported once, against the widest.
deny contains guard.finding(_message, vpc.clash(subnet, other, "CidrBlock")) if {
	some [subnet, network, range] in _subnets
	address := _widest(network, range)
	address != subnet.address
	other := input.resources[address]
}

deny contains guard.finding(_message, [[subnet, "CidrBlock"]]) if {
	some members in _members
	count(members) > 1
	some address in members
	subnet := input.resources[address]
	guard.unknown(subnet.properties.CidrBlock)
}

_placed := [[subnet, vpc.identity(subnet, "VpcId")] | some subnet in guard.resources("AWS::EC2::Subnet")]

_members[network] contains subnet.address if some [subnet, network] in _placed

_subnets := [[subnet, network, vpc.range(subnet.properties.CidrBlock)] | some [subnet, network] in _placed]

_lengths[network] contains range.length if some [_, network, range] in _subnets

_first_at[place] := min(members)[1] if some place, members in _subnets_at

_subnets_at[[network, range.cidr]] contains vpc.seniority(subnet) if some [subnet, network, range] in _subnets

# Given a whole index, object.get has it built once; `index[key]` would build it for each key.
_widest(network, range) := [address |
	some length in sort(object.get(_lengths, [network], set()))
	address := object.get(_first_at, [[network, vpc.supernet(range, length)]], null)
	address != null
][0]
