package guard.ingress_test

import data.guard
import data.guard.ingress
import data.guard.testing

_ssh := {"IpProtocol": "tcp", "FromPort": 22, "ToPort": 22, "CidrIp": "0.0.0.0/0"}

_separate(address, fields) := testing.resource(address, "AWS::EC2::SecurityGroupIngress", object.union(_ssh, fields))

_network := testing.document([
	testing.resource("web", "AWS::EC2::SecurityGroup", {"SecurityGroupIngress": [_ssh, {"CidrIpv6": "::/0"}]}),
	testing.resource("unread", "AWS::EC2::SecurityGroup", {"SecurityGroupIngress": testing.unknown}),
	_separate("by_id", {"GroupId": testing.ref("web")}),
	_separate("by_name", {"GroupName": testing.ref("web"), "CidrIp": "10.0.0.0/8"}),
	_separate("elsewhere", {"GroupId": "sg-1", "SourceSecurityGroupId": testing.ref("web")}),
])

test_rules_are_inline_and_separate if {
	found := ingress.rules(_network.resources.web) with input as _network
	[entry[0].address | some entry in found] == ["web", "web", "by_id", "by_name"]
}

test_open_rules_and_their_owners if {
	found := ingress.open with input as _network
	{guard.finding("", [[open.owner], open.source]).evidence | some open in found} == {
		[["web"], ["web", "SecurityGroupIngress", 0, "CidrIp"]],
		[["web"], ["web", "SecurityGroupIngress", 1, "CidrIpv6"]],
		[["web"], ["by_id", "CidrIp"]],
		[["elsewhere"], ["elsewhere", "CidrIp"]],
		[["unread"], ["unread", "SecurityGroupIngress", 0, "CidrIp"]],
	}
}

test_may_be_anywhere[range] if {
	some range in ["0.0.0.0/0", "10.0.0.0/0", "::/0", testing.unknown]
	ingress.may_be_anywhere(range)
}

test_is_not_anywhere[range] if {
	host := {"$unknown": {"pieces": [testing.unknown, "/32"]}}
	some range in ["10.0.0.0/20", "0.0.0.0/1", null, host, testing.attribute("vpc", "CidrBlock")]
	not ingress.may_be_anywhere(range)
}

test_admits[fields] if {
	some fields in [
		{"IpProtocol": "TCP"},
		{"IpProtocol": 6, "FromPort": "20", "ToPort": "23"},
		{"IpProtocol": "all", "FromPort": 0, "ToPort": 0},
		{"IpProtocol": testing.unknown, "FromPort": 0, "ToPort": 0},
		{"ToPort": testing.unknown},
	]
	ingress.admits([_separate("rule", fields)], "tcp", [10, "22"])
}

test_admits_all if {
	ingress.admits_all([_separate("rule", {"IpProtocol": -1})])
	ingress.admits_all([_separate("rule", {"IpProtocol": "17", "FromPort": 1, "ToPort": 65535})])
	not ingress.admits_all([_separate("rule", {"FromPort": 2, "ToPort": 65535})])
}

test_does_not_admit[fields] if {
	some fields in [
		{"IpProtocol": "udp"},
		{"FromPort": 21, "ToPort": 21},
		{"FromPort": 23, "ToPort": testing.unknown},
		{"FromPort": null, "ToPort": null},
	]
	not ingress.admits([_separate("rule", fields)], "tcp", [10, "22"])
}
