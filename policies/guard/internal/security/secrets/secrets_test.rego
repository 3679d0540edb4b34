package guard.internal.security.secrets_test

import data.guard.internal.security.secrets
import data.guard.testing

_entry(value) := [testing.resource("holder", "Test::Holder", {"Value": value}), "Value"]

_text(pieces) := {"$unknown": {"pieces": pieces}}

_found := {"entry": ["holder", "Value"], "settled": true}

test_secret_names[name] if {
	some name in ["password", "DB_PASSWD", "clientSecret", "x-api-key", "/shop/Private_Key", "AWS_SECRET_ACCESS_KEY"]
	secrets.named(name, _entry("made-up-value")) == _found
}

test_other_names[name] if {
	some name in ["PASSWORD_FILE", "TOKENS", "KEY", "SECRET_NAME", null]
	not secrets.named(name, _entry("made-up-value"))
}

test_values_that_are_no_secret[value] if {
	some value in [
		"7-chars", "two words here", "arn:aws:ssm:::db", "/shop/db/password", "$DB_PASSWORD", "https://vault/db",
		_text(["made-up-", testing.unknown]), testing.unknown, null, true,
	]
	not secrets.named("PASSWORD", _entry(value))
}

test_credentials_under_any_name[value] if {
	some value in [
		concat("", ["id=AKIA", "MADEUPMADEUP1234"]),
		concat(" ", ["-----BEGIN RSA", "PRIVATE KEY-----"]),
		"redis://:made-up@cache",
		_text(["postgres://shop:made-up@", testing.unknown]),
	]
	secrets.named("SETTING", _entry(value)) == _found
}

test_look_alike_credentials[value] if {
	some value in [
		"AKIA1234", "-----BEGIN PUBLIC KEY-----", "https://example.com:8443/a@b", "ssh://git@example.com",
		"https://shop:$TOKEN@example.com", _text(["postgres://shop:", testing.unknown, "@db"]),
	]
	not secrets.named("SETTING", _entry(value))
}

test_assignments[script] if {
	some script in [
		"A=1 DB_PASSWORD=made-up-value start",
		`export TOKEN="made-up-value"`,
		`API_KEY='made-up(value)'`,
		`echo "SECRET=made-up-value" >> .env`,
		"mysql --password=made-up-value;",
	]
	count(secrets.assigned(_entry(script))) == 1
}

test_computed_assignments[script] if {
	some script in [
		"TOKEN=`/usr/bin/get-token`",
		`TOKEN="$(get-token)"`,
		`PASSWORD=prefix-${SUFFIX}`,
		`PASSWORD="two words here"`,
		"client.list(NextToken=next_token, Token=other_token)",
	]
	secrets.assigned(_entry(script)) == set()
}

test_only_what_the_source_holds if {
	[holder, key] := _entry("TOKEN=given-at-run-time\n")
	secrets.assigned([object.union(holder, {"supplied": {"Value": ["given-at-run-time"]}}), key]) == set()
	secrets.assigned([object.union(holder, {"supplied": {"Value": ["something-else"]}}), key]) == {"TOKEN"}
}
