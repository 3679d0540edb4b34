package rules.security.msk_public_test

import data.guard.testing
import data.rules.security.msk_public as rule

_verdict(properties) := verdict if {
	cluster := testing.resource("cluster", "AWS::MSK::Cluster", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([cluster])
}

test_public if {
	properties := {"BrokerNodeGroupInfo": {"ConnectivityInfo": {"PublicAccess": {"Type": "SERVICE_PROVIDED_EIPS"}}}}
	_verdict(properties) == {"fail": {"cluster.BrokerNodeGroupInfo.ConnectivityInfo.PublicAccess.Type"}}
}

test_disabled if _verdict({"BrokerNodeGroupInfo": {"ConnectivityInfo": {"PublicAccess": {"Type": "DISABLED"}}}}) == {}

test_omitted if _verdict({}) == {}

test_unknown if {
	properties := {"BrokerNodeGroupInfo": {"ConnectivityInfo": {"PublicAccess": {"Type": testing.unknown}}}}
	object.keys(_verdict(properties)) == {"unknown"}
}
