package rules.security.eks_no_audit_logs_test

import data.guard.testing
import data.rules.security.eks_no_audit_logs as rule

_verdict(properties) := verdict if {
	cluster := testing.resource("cluster", "AWS::EKS::Cluster", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([cluster])
}

test_other_logs if {
	properties := {"Logging": {"ClusterLogging": {"EnabledTypes": [{"Type": "api"}]}}}
	_verdict(properties) == {"fail": {"cluster.Logging.ClusterLogging.EnabledTypes"}}
}

test_audit if _verdict({"Logging": {"ClusterLogging": {"EnabledTypes": [{"Type": "api"}, {"Type": "audit"}]}}}) == {}

test_omitted if _verdict({}) == {"fail": {"cluster.Logging.ClusterLogging.EnabledTypes"}}

test_unknown if object.keys(_verdict({"Logging": testing.unknown})) == {"unknown"}
