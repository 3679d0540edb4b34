# METADATA
# title: Helpers for security group ingress
# description: |
#   An ingress rule is an entry that leads to its `IpProtocol`, `FromPort`, `ToPort` and
#   source, whether it is written in its group or as a resource of its own.
package guard.ingress

import data.guard

# METADATA
# description: The ingress rules of a security group, inline and separate.
rules(group) := array.concat(guard.each([group, "SecurityGroupIngress"]), [[rule] |
	some rule in guard.referrers(group, "AWS::EC2::SecurityGroupIngress")
	_owner(rule).address == group.address
])

# METADATA
# description: |
#   Each ingress `rule` of the input that is, or may be, open to the whole internet, with the
#   `source` entry that opens it and the `owner` to report it on: its group, or the rule
#   itself when the group is outside the input.
# scope: document
open contains {"owner": group, "rule": rule, "source": source} if {
	some group in guard.resources("AWS::EC2::SecurityGroup")
	some rule in guard.each([group, "SecurityGroupIngress"])
	some source in _open_sources(rule)
}

open contains {"owner": _owner(rule), "rule": [rule], "source": source} if {
	some rule in guard.resources("AWS::EC2::SecurityGroupIngress")
	some source in _open_sources([rule])
}

_owner(rule) := group if {
	group := guard.target(rule, "GroupId")
	group.type == "AWS::EC2::SecurityGroup"
} else := group if {
	group := guard.target(rule, "GroupName")
} else := rule

_open_sources(rule) := [array.concat(rule, [key]) |
	fields := guard.value(rule)
	some key, range in object.filter(fields, ["CidrIp", "CidrIpv6"])
	may_be_anywhere(range)
] if {
	is_object(guard.value(rule))
	not guard.unknown(guard.value(rule))
} else := [array.concat(rule, ["CidrIp"]) | guard.unknown(guard.value(rule))]

# METADATA
# description: True for a range with prefix length 0, or an unknown that may be one. No resource's own range is.
may_be_anywhere(range) if {
	not range["$unknown"].resource
	regex.match(`(/0|\x{fffc})$`, guard.text(range))
}

# METADATA
# description: |
#   The entries that show a rule to admit, or perhaps admit, every port from `low` to `high`
#   over one of the protocols, such as `{"tcp"}`. Undefined when it is known not to.
admits(rule, protocols, low, high) := [protocol] if {
	protocol := array.concat(rule, ["IpProtocol"])
	_protocol(guard.value(protocol)) == "-1"
} else := [protocol, from, to] if {
	protocol := array.concat(rule, ["IpProtocol"])
	from := array.concat(rule, ["FromPort"])
	to := array.concat(rule, ["ToPort"])
	_may_admit(guard.value(protocol), protocols, [guard.value(from), guard.value(to)], [low, high])
}

# An unknown protocol may be the one that admits all, whatever the ports say.
_may_admit(protocol, _, _, _) if protocol["$unknown"]

_may_admit(protocol, protocols, [from, to], [low, high]) if {
	_protocol(protocol) in protocols
	guard.may_exceed(low + 1, from)
	guard.may_exceed(to, high - 1)
}

_protocol(written) := object.get({"6": "tcp", "17": "udp", "all": "-1"}, name, name) if {
	name := lower(sprintf("%v", [written]))
}
