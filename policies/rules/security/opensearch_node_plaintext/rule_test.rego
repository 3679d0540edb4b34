package rules.security.opensearch_node_plaintext_test

import data.guard.testing
import data.rules.security.opensearch_node_plaintext as rule

_verdict(properties) := verdict if {
	domain := testing.resource("domain", "AWS::OpenSearchService::Domain", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([domain])
}

test_off if {
	properties := {"NodeToNodeEncryptionOptions": {"Enabled": false}}
	_verdict(properties) == {"fail": {"domain.NodeToNodeEncryptionOptions.Enabled"}}
}

test_on if _verdict({"NodeToNodeEncryptionOptions": {"Enabled": true}}) == {}

test_omitted if _verdict({}) == {"fail": {"domain.NodeToNodeEncryptionOptions.Enabled"}}

test_unknown if object.keys(_verdict({"NodeToNodeEncryptionOptions": {"Enabled": testing.unknown}})) == {"unknown"}
