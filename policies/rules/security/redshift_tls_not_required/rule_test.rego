package rules.security.redshift_tls_not_required_test

import data.guard.testing
import data.rules.security.redshift_tls_not_required as rule

_verdict(properties) := verdict if {
	group := testing.resource("group", "AWS::Redshift::ClusterParameterGroup", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([group])
}

test_off if {
	properties := {
		"ParameterGroupFamily": "redshift-2.0",
		"Parameters": [{"ParameterName": "require_ssl", "ParameterValue": "false"}],
	}
	_verdict(properties) == {"fail": {"group.Parameters.0.ParameterValue"}}
}

test_on if {
	properties := {
		"ParameterGroupFamily": "redshift-1.0",
		"Parameters": [{"ParameterName": "require_ssl", "ParameterValue": "true"}],
	}
	_verdict(properties) == {}
}

test_omitted_in_the_old_family if {
	properties := {
		"ParameterGroupFamily": "redshift-1.0",
		"Parameters": [{"ParameterName": "statement_timeout", "ParameterValue": testing.unknown}],
	}
	_verdict(properties) == {"fail": {"group.Parameters.require_ssl", "group.ParameterGroupFamily"}}
}

test_omitted_in_the_new_family if _verdict({"ParameterGroupFamily": "redshift-2.0", "Parameters": []}) == {}

test_unknown if object.keys(_verdict({"Parameters": testing.unknown})) == {"unknown"}
