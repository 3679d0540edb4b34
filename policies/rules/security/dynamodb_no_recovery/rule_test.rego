package rules.security.dynamodb_no_recovery_test

import data.guard.testing
import data.rules.security.dynamodb_no_recovery as rule

_verdict(resources) := verdict if {
	verdict := testing.grounds(rule.deny) with input as testing.document(resources)
}

_table(properties) := testing.resource("table", "AWS::DynamoDB::Table", properties)

test_omitted if {
	_verdict([_table({})]) == {"fail": {"table.PointInTimeRecoverySpecification.PointInTimeRecoveryEnabled"}}
}

test_on if _verdict([_table({"PointInTimeRecoverySpecification": {"PointInTimeRecoveryEnabled": true}})]) == {}

test_one_replica_off if {
	replicas := [
		{"PointInTimeRecoverySpecification": {"PointInTimeRecoveryEnabled": true}},
		{"PointInTimeRecoverySpecification": {"PointInTimeRecoveryEnabled": false}},
	]
	global := testing.resource("global", "AWS::DynamoDB::GlobalTable", {"Replicas": replicas})
	_verdict([global]) == {"fail": {"global.Replicas.1.PointInTimeRecoverySpecification.PointInTimeRecoveryEnabled"}}
}

test_unknown if {
	table := _table({"PointInTimeRecoverySpecification": {"PointInTimeRecoveryEnabled": testing.unknown}})
	object.keys(_verdict([table])) == {"unknown"}
}
