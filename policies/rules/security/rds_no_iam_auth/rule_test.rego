package rules.security.rds_no_iam_auth_test

import data.guard.testing
import data.rules.security.rds_no_iam_auth as rule

_verdict(resources) := verdict if {
	verdict := testing.grounds(rule.deny) with input as testing.document(resources)
}

_db(properties) := testing.resource("db", "AWS::RDS::DBInstance", properties)

test_omitted if _verdict([_db({"Engine": "MySQL"})]) == {"fail": {"db.EnableIAMDatabaseAuthentication", "db.Engine"}}

test_on if _verdict([_db({"Engine": "postgres", "EnableIAMDatabaseAuthentication": true})]) == {}

test_engine_without_it if _verdict([_db({"Engine": "oracle-ee"})]) == {}

test_aurora if {
	cluster := testing.resource("cluster", "AWS::RDS::DBCluster", {"Engine": "aurora-postgresql"})
	_verdict([cluster]) == {"fail": {"cluster.EnableIAMDatabaseAuthentication"}}
}

test_other_cluster if _verdict([testing.resource("cluster", "AWS::RDS::DBCluster", {"Engine": "mysql"})]) == {}

test_unknown_engine if object.keys(_verdict([_db({"Engine": testing.unknown})])) == {"unknown"}
