package rules.security.eks_node_ssh_open_test

import data.guard.testing
import data.rules.security.eks_node_ssh_open as rule

_verdict(properties) := verdict if {
	group := testing.resource("group", "AWS::EKS::Nodegroup", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([group])
}

test_key_alone if {
	properties := {"RemoteAccess": {"Ec2SshKey": testing.ref("key")}}
	_verdict(properties) == {"fail": {"group.RemoteAccess.Ec2SshKey", "group.RemoteAccess.SourceSecurityGroups"}}
}

test_with_sources if {
	_verdict({"RemoteAccess": {"Ec2SshKey": "ops", "SourceSecurityGroups": [testing.ref("bastion")]}}) == {}
}

test_omitted if _verdict({}) == {}

test_unknown if object.keys(_verdict({"RemoteAccess": testing.unknown})) == {"unknown"}
