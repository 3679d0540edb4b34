package rules.security.opensearch_allows_http_test

import data.guard.testing
import data.rules.security.opensearch_allows_http as rule

_verdict(properties) := verdict if {
	domain := testing.resource("domain", "AWS::OpenSearchService::Domain", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([domain])
}

test_off if {
	properties := {"DomainEndpointOptions": {"EnforceHTTPS": false}}
	_verdict(properties) == {"fail": {"domain.DomainEndpointOptions.EnforceHTTPS"}}
}

test_on if _verdict({"DomainEndpointOptions": {"EnforceHTTPS": true}}) == {}

test_omitted if _verdict({}) == {"fail": {"domain.DomainEndpointOptions.EnforceHTTPS"}}

test_unknown if object.keys(_verdict({"DomainEndpointOptions": {"EnforceHTTPS": testing.unknown}})) == {"unknown"}
