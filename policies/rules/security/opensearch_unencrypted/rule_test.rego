package rules.security.opensearch_unencrypted_test

import data.guard.testing
import data.rules.security.opensearch_unencrypted as rule

_verdict(properties) := verdict if {
	domain := testing.resource("domain", "AWS::OpenSearchService::Domain", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([domain])
}

test_off if {
	_verdict({"EncryptionAtRestOptions": {"Enabled": false}}) == {"fail": {"domain.EncryptionAtRestOptions.Enabled"}}
}

test_on if _verdict({"EncryptionAtRestOptions": {"Enabled": true}}) == {}

test_omitted if _verdict({}) == {"fail": {"domain.EncryptionAtRestOptions.Enabled"}}

test_unknown if object.keys(_verdict({"EncryptionAtRestOptions": {"Enabled": testing.unknown}})) == {"unknown"}
