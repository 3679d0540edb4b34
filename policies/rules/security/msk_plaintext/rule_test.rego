package rules.security.msk_plaintext_test

import data.guard.testing
import data.rules.security.msk_plaintext as rule

_verdict(properties) := verdict if {
	cluster := testing.resource("cluster", "AWS::MSK::Cluster", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([cluster])
}

test_mixed_clients if {
	properties := {"EncryptionInfo": {"EncryptionInTransit": {"ClientBroker": "TLS_PLAINTEXT"}}}
	_verdict(properties) == {"fail": {"cluster.EncryptionInfo.EncryptionInTransit.ClientBroker"}}
}

test_plain_brokers if {
	properties := {"EncryptionInfo": {"EncryptionInTransit": {"InCluster": false}}}
	_verdict(properties) == {"fail": {"cluster.EncryptionInfo.EncryptionInTransit.InCluster"}}
}

test_tls if _verdict({"EncryptionInfo": {"EncryptionInTransit": {"ClientBroker": "TLS", "InCluster": true}}}) == {}

test_omitted if _verdict({}) == {}

test_unknown if {
	object.keys(_verdict({"EncryptionInfo": {"EncryptionInTransit": {"ClientBroker": testing.unknown}}})) == {"unknown"}
}
