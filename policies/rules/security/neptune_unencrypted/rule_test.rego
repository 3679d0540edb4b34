package rules.security.neptune_unencrypted_test

import data.guard.testing
import data.rules.security.neptune_unencrypted as rule

_verdict(properties) := verdict if {
	cluster := testing.resource("cluster", "AWS::Neptune::DBCluster", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([cluster])
}

test_off if _verdict({"StorageEncrypted": false}) == {"fail": {"cluster.StorageEncrypted"}}

test_on if _verdict({"StorageEncrypted": true}) == {}

test_omitted if _verdict({}) == {"fail": {"cluster.StorageEncrypted"}}

test_unknown if object.keys(_verdict({"StorageEncrypted": testing.unknown})) == {"unknown"}

test_restored if _verdict({"SnapshotIdentifier": "nightly"}) == {}
