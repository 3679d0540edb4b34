package rules.security.rds_aurora_default_key_test

import data.guard.testing
import data.rules.security.rds_aurora_default_key as rule

_verdict(properties) := verdict if {
	cluster := testing.resource("cluster", "AWS::RDS::DBCluster", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([cluster])
}

test_omitted if _verdict({"Engine": "aurora-mysql"}) == {"fail": {"cluster.StorageEncrypted"}}

test_on if _verdict({"Engine": "aurora-mysql", "StorageEncrypted": true}) == {}

test_restored if _verdict({"Engine": "aurora-mysql", "SnapshotIdentifier": "nightly"}) == {}

test_serverless_v1 if _verdict({"Engine": "aurora", "EngineMode": "serverless"}) == {}

test_other_engine if _verdict({"Engine": "mysql"}) == {}

test_unknown_engine if object.keys(_verdict({"Engine": testing.unknown})) == {"unknown"}
