package rules.security.neptune_no_audit_logs_test

import data.guard.testing
import data.rules.security.neptune_no_audit_logs as rule

_verdict(properties) := verdict if {
	cluster := testing.resource("cluster", "AWS::Neptune::DBCluster", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([cluster])
}

test_other_logs if {
	_verdict({"EnableCloudwatchLogsExports": ["slowquery"]}) == {"fail": {"cluster.EnableCloudwatchLogsExports"}}
}

test_audit if _verdict({"EnableCloudwatchLogsExports": [testing.unknown, "audit"]}) == {}

test_omitted if _verdict({}) == {"fail": {"cluster.EnableCloudwatchLogsExports"}}

test_unknown if object.keys(_verdict({"EnableCloudwatchLogsExports": testing.unknown})) == {"unknown"}
