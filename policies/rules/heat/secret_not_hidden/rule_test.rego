package rules.heat.secret_not_hidden_test

import data.guard.testing
import data.rules.heat.secret_not_hidden as rule

_fails(name, more) if {
	parameter := object.union({"address": "p", "name": name, "type": "string"}, more)
	found := rule.deny with input as {"parameters": {"p": parameter}}
	testing.blamed(found) == {"p"}
}

test_secret_names if {
	every name in ["db_password", "DBPassword", "api-key", "join_token", "root_pass", "adminPass", "pass"] {
		_fails(name, {})
	}
}

test_other_names if {
	every name in ["key_name", "token_url", "password_length", "proxy_bypass"] {
		not _fails(name, {})
	}
}

test_hidden if not _fails("db_password", {"sensitive": true})

test_not_a_string if not _fails("use_token", {"type": "boolean"})
