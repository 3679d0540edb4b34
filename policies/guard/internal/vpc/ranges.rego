package guard.internal.vpc

import data.guard
import data.guard.internal.setting

# METADATA
# description: An IPv4 range's prefix `length` and its `cidr` without host bits. Undefined for anything else.
range(x) := {"cidr": cidr, "length": to_number(length)} if {
	is_string(x)
	regex.match(`^[\d.]+/(\d|[1-3]\d)$`, x)
	net.cidr_is_valid(x)
	[_, length] := split(x, "/")
	some cidr in net.cidr_merge([x])
}

# METADATA
# description: The range with this prefix length that holds the given one. Undefined when that is shorter.
supernet(inner, length) := inner.cidr if {
	length == inner.length
} else := cidr if {
	length < inner.length
	some cidr in net.cidr_merge([$"{split(inner.cidr, "/")[0]}/{length}"])
}

# METADATA
# description: |
#   The entry that gives a VPC or a secondary block its IPv4 range, which with IPAM is the pool.
#   Undefined for a block of IPv6 addresses.
range_entry(resource) := [resource, "CidrBlock"] if {
	not setting.omitted([resource, "CidrBlock"])
} else := [resource, "Ipv4IpamPoolId"] if {
	not setting.omitted([resource, "Ipv4IpamPoolId"])
}

# METADATA
# description: An entry for each IPv4 range that is certain to be the VPC's.
range_entries(network) := [range_entry(resource) |
	some resource in array.concat([network], guard.linked_from(network, "AWS::EC2::VPCCidrBlock", "VpcId"))
]

# METADATA
# scope: document
# description: True when the range that an entry of `range_entry` stands for is chosen during the deploy.
range_not_known([_, "Ipv4IpamPoolId"])

range_not_known(entry) if guard.unknown(guard.value(entry))
