package rules.security.rds_single_az_test

import data.guard.testing
import data.rules.security.rds_single_az as rule

_verdict(properties) := verdict if {
	db := testing.resource("db", "AWS::RDS::DBInstance", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([db])
}

test_off if _verdict({"MultiAZ": false}) == {"fail": {"db.MultiAZ"}}

test_on if _verdict({"MultiAZ": true}) == {}

test_omitted if _verdict({}) == {"fail": {"db.MultiAZ"}}

test_unknown if object.keys(_verdict({"MultiAZ": testing.unknown})) == {"unknown"}

test_in_a_cluster if _verdict({"DBClusterIdentifier": testing.ref("cluster")}) == {}
