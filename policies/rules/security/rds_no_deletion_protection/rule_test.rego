package rules.security.rds_no_deletion_protection_test

import data.guard.testing
import data.rules.security.rds_no_deletion_protection as rule

_verdict(resources) := verdict if {
	verdict := testing.grounds(rule.deny) with input as testing.document(resources)
}

_db(properties) := testing.resource("db", "AWS::RDS::DBInstance", properties)

test_omitted if _verdict([_db({})]) == {"fail": {"db.DeletionProtection"}}

test_on if _verdict([_db({"DeletionProtection": true})]) == {}

test_in_a_cluster if _verdict([_db({"DBClusterIdentifier": testing.ref("cluster")})]) == {}

test_cluster_off if {
	cluster := testing.resource("cluster", "AWS::RDS::DBCluster", {"DeletionProtection": false})
	_verdict([cluster]) == {"fail": {"cluster.DeletionProtection"}}
}

test_cluster_on if _verdict([testing.resource("cluster", "AWS::RDS::DBCluster", {"DeletionProtection": true})]) == {}

test_unknown if object.keys(_verdict([_db({"DeletionProtection": testing.unknown})])) == {"unknown"}
