package rules.security.rds_no_backups_test

import data.guard.testing
import data.rules.security.rds_no_backups as rule

_verdict(properties) := verdict if {
	db := testing.resource("db", "AWS::RDS::DBInstance", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([db])
}

test_zero_days if _verdict({"BackupRetentionPeriod": 0}) == {"fail": {"db.BackupRetentionPeriod"}}

test_a_week if _verdict({"BackupRetentionPeriod": 7}) == {}

test_omitted if _verdict({}) == {}

test_unknown if object.keys(_verdict({"BackupRetentionPeriod": testing.unknown})) == {"unknown"}

test_replica if _verdict({"BackupRetentionPeriod": 0, "SourceDBInstanceIdentifier": testing.ref("primary")}) == {}
