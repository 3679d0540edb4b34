package rules.security.opensearch_no_audit_logs_test

import data.guard.testing
import data.rules.security.opensearch_no_audit_logs as rule

_verdict(properties) := verdict if {
	domain := testing.resource("domain", "AWS::OpenSearchService::Domain", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([domain])
}

test_off if {
	properties := {"LogPublishingOptions": {"AUDIT_LOGS": {"Enabled": false}}}
	_verdict(properties) == {"fail": {"domain.LogPublishingOptions.AUDIT_LOGS.Enabled"}}
}

test_on if _verdict({"LogPublishingOptions": {"AUDIT_LOGS": {"Enabled": true}}}) == {}

test_omitted if _verdict({}) == {"fail": {"domain.LogPublishingOptions.AUDIT_LOGS.Enabled"}}

test_unknown if {
	object.keys(_verdict({"LogPublishingOptions": {"AUDIT_LOGS": {"Enabled": testing.unknown}}})) == {"unknown"}
}
