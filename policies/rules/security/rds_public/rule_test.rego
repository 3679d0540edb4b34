package rules.security.rds_public_test

import data.guard.testing
import data.rules.security.rds_public as rule

_verdict(properties) := verdict if {
	db := testing.resource("db", "AWS::RDS::DBInstance", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([db])
}

test_public if _verdict({"PubliclyAccessible": true}) == {"fail": {"db.PubliclyAccessible"}}

test_private if _verdict({"PubliclyAccessible": false}) == {}

test_omitted if _verdict({}) == {"fail": {"db.PubliclyAccessible", "db.DBSubnetGroupName"}}

test_omitted_in_the_default_group if {
	_verdict({"DBSubnetGroupName": "default"}) == {"fail": {"db.PubliclyAccessible", "db.DBSubnetGroupName"}}
}

test_omitted_in_its_own_group if _verdict({"DBSubnetGroupName": testing.ref("subnets")}) == {}

test_omitted_in_a_cluster if _verdict({"DBClusterIdentifier": testing.ref("cluster")}) == {}

test_unknown if object.keys(_verdict({"PubliclyAccessible": testing.unknown})) == {"unknown"}
