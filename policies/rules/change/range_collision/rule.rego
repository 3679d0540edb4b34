# METADATA
# title: New subnet overlaps one that is deleted only afterwards
# description: The old subnet is still there when the new one is created, so EC2 refuses the range.
# custom:
#   severity: error
#   formats: [terraform, cloudformation]
#   types: [AWS::EC2::Subnet]
#   remedy: Give the new subnet a free range, or delete the old one in a deploy of its own first.
#   basis: EC2 API, CreateSubnet
package rules.change.range_collision

import data.guard
import data.guard.internal.change
import data.guard.internal.link

deny contains change.advised(guard.finding(_message(subnet, old), evidence), _remedies(subnet, old)) if {
	count(_lingering) > 0
	some subnet in guard.resources("AWS::EC2::Subnet")
	guard.may_be_new(subnet)
	vpc := subnet.properties.VpcId
	guard.same(vpc, vpc)
	not change.renewed(vpc)
	some address in _lingering[vpc]
	old := change.by_address[address]
	some key in ["CidrBlock", "Ipv6CidrBlock"]
	_overlap(subnet.properties[key], old.before[key])
	evidence := [guard.settled([subnet, key]), guard.settled(change.before(old, [key]))]
}

_lingering := link.grouped([[planned.before.VpcId, planned.address] |
	some planned in change.leaving
	planned.type == "AWS::EC2::Subnet"
	_lingers(planned)
])

_lingers(planned) if planned.action == "forget"

_lingers(planned) if {
	planned.action in {"delete", "replace"}
	change.overlaps(planned)
}

_overlap(range, other) if {
	guard.same(range, other)
	guard.has_value(range)
	not change.renewed(range)
} else if {
	every each in [range, other] {
		is_string(each)
		net.cidr_is_valid(each)
	}
	net.cidr_intersects(range, other)
}

_message(subnet, old) := "the subnet is replaced, successor first, and its range overlaps the old one" if {
	subnet.address == old.address
} else := $"its range overlaps that of {old.address}, which is still there when it is created"

_remedies(subnet, old) := change.renaming(old.address, subnet.address) if {
	old.action != "replace"
	change.look_alike(old) == subnet.address
} else := {}
