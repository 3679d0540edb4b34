package rules.security.redshift_no_audit_logs_test

import data.guard.testing
import data.rules.security.redshift_no_audit_logs as rule

_verdict(properties) := verdict if {
	cluster := testing.resource("cluster", "AWS::Redshift::Cluster", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([cluster])
}

test_omitted if _verdict({}) == {"fail": {"cluster.LoggingProperties"}}

test_set if _verdict({"LoggingProperties": {"BucketName": "audit"}}) == {}

test_set_to_an_unknown if _verdict({"LoggingProperties": testing.unknown}) == {}

test_perhaps_set if object.keys(_verdict({"LoggingProperties": testing.optional})) == {"unknown"}
