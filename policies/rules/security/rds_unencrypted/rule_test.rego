package rules.security.rds_unencrypted_test

import data.guard.testing
import data.rules.security.rds_unencrypted as rule

_verdict(resources) := verdict if {
	verdict := testing.grounds(rule.deny) with input as testing.document(resources)
}

_db(properties) := testing.resource("db", "AWS::RDS::DBInstance", properties)

test_off if _verdict([_db({"StorageEncrypted": false})]) == {"fail": {"db.StorageEncrypted"}}

test_on if _verdict([_db({"StorageEncrypted": true})]) == {}

test_omitted if _verdict([_db({})]) == {"fail": {"db.StorageEncrypted"}}

test_replica if _verdict([_db({"SourceDBInstanceIdentifier": testing.ref("primary")})]) == {}

test_restored if _verdict([_db({"DBSnapshotIdentifier": "nightly"})]) == {}

test_perhaps_restored if object.keys(_verdict([_db({"DBSnapshotIdentifier": testing.optional})])) == {"unknown"}

test_cluster if {
	cluster := testing.resource("cluster", "AWS::RDS::DBCluster", {"Engine": "postgres"})
	_verdict([cluster]) == {"fail": {"cluster.StorageEncrypted", "cluster.Engine"}}
}

test_aurora if _verdict([testing.resource("cluster", "AWS::RDS::DBCluster", {"Engine": "aurora-mysql"})]) == {}

test_unknown if object.keys(_verdict([_db({"StorageEncrypted": testing.unknown})])) == {"unknown"}
