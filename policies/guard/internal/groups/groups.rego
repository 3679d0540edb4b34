# METADATA
# title: The rules of security groups
package guard.internal.groups

import data.guard
import data.guard.internal.link
import data.guard.internal.placement
import data.guard.internal.vpc

_keys := {"ingress": "SecurityGroupIngress", "egress": "SecurityGroupEgress"}

# METADATA
# description: For each rule, inline or separate, the entry that it is `at`, and its `direction`.
rules := array.concat(_inline, _separate)

_inline := [{"at": at, "direction": direction} |
	some group in guard.resources("AWS::EC2::SecurityGroup")
	some direction, key in _keys
	some at in guard.each([group, key])
	is_object(guard.value(at))
]

_separate := [{"at": [rule], "direction": direction} |
	some direction, key in _keys
	some rule in guard.resources($"AWS::EC2::{key}")
]

# METADATA
# description: True for a rule that is a resource of its own.
is_separate(rule) if count(rule.at) == 1

# METADATA
# description: The security group of the input that a rule belongs to.
owner(rule) := link.target(rule.at[0], "GroupId", "AWS::EC2::SecurityGroup") if is_separate(rule)

else := rule.at[0]

# METADATA
# description: The properties that name a rule's other end, by the kind of thing that they name.
peer_keys := {
	"IPv4": ["CidrIp"],
	"IPv6": ["CidrIpv6"],
	"group": ["SourceSecurityGroupId", "SourceSecurityGroupName", "DestinationSecurityGroupId"],
	"prefix list": ["SourcePrefixListId", "DestinationPrefixListId"],
}

# METADATA
# description: |
#   What EC2 makes of a rule: for each of its sources a `key`, which is equal for two permissions that EC2
#   takes for the same, the source's `kind`, and the entry that it is `at`. What has no identity is left out.
permissions(rule) := array.concat(
	[{"key": array.concat(start, [_peer(kind, at)]), "kind": kind, "at": at} |
		some key, _ in fields
		kind := _kinds[trim_suffix(key, "s")]
		not is_array(object.get(fields, $"{key}s", null))
		some at in _sources(guard.at(rule.at, key))
	],
	[{"key": array.concat(start, [group]), "kind": "group", "at": rule.at} |
		is_separate(rule)
		rule.at[0].native.values.self == true
	],
) if {
	group := _group(rule)
	fields := guard.value(rule.at)
	start := [group, rule.direction, _traffic(fields)]
}

# METADATA
# description: Each of `rules` with each of its `permissions`.
permitted := [[rule, permission] | some rule in rules; some permission in permissions(rule)]

_group(rule) := placement.identity([rule.at[0], "GroupId"]) if is_separate(rule)

else := rule.at[0].address

_sources(at) := guard.each(at) if is_array(guard.value(at))

else := [at]

_kinds[key] := kind if {
	some kind, keys in peer_keys
	some key in keys
}

_peer(kind, at) := placement.identity(at) if {
	kind in {"group", "prefix list"}
} else := net.cidr_merge([range]) if {
	range := guard.value(at)
	is_string(range)
	net.cidr_is_valid(range)
} else := range if {
	range := guard.value(at)
	vpc.identifiable(range)
	guard.exact(at)
}

_traffic(fields) := [protocol] if {
	protocol := _protocol(fields.IpProtocol)
	not protocol in {"1", "6", "17", "58"}
} else := [_protocol(fields.IpProtocol), guard.number(fields.FromPort), guard.number(fields.ToPort)]

_numbers := {"all": "-1", "icmp": "1", "icmpv6": "58", "tcp": "6", "udp": "17"}

_protocol(written) := object.get(_numbers, name, name) if {
	guard.known(written)
	name := lower(sprintf("%v", [written]))
}
