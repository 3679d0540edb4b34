package rules.security.docdb_tls_off_test

import data.guard.testing
import data.rules.security.docdb_tls_off as rule

_verdict(properties) := verdict if {
	group := testing.resource("group", "AWS::DocDB::DBClusterParameterGroup", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([group])
}

test_disabled if _verdict({"Parameters": {"tls": "disabled"}}) == {"fail": {"group.Parameters.tls"}}

test_enabled if _verdict({"Parameters": {"tls": "enabled"}}) == {}

test_omitted if _verdict({}) == {}

test_unknown if object.keys(_verdict({"Parameters": {"tls": testing.unknown}})) == {"unknown"}
