package rules.security.secretsmanager_plaintext_value_test

import data.guard.testing
import data.rules.security.secretsmanager_plaintext_value as rule

_verdict(properties) := verdict if {
	secret := testing.resource("secret", "AWS::SecretsManager::Secret", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([secret])
}

test_literal if _verdict({"SecretString": "made-up-password"}) == {"fail": {"secret.SecretString"}}

test_omitted if _verdict({}) == {}

test_given_at_deploy if _verdict({"SecretString": testing.unknown}) == {}

test_built_around_an_unknown if _verdict({"SecretString": {"$unknown": {"pieces": ["prefix-", testing.unknown]}}}) == {}

_written := testing.resource("secret", "AWS::SecretsManager::Secret", {"SecretString": "made-up-password"})

test_value_is_never_shown if {
	some found in rule.deny with input as testing.document([_written])
	found.evidence[0].secret
}

test_value_supplied_at_run_time if {
	secret := object.union(_written, {"supplied": {"SecretString": []}})
	rule.deny == set() with input as testing.document([secret])
}
