package rules.security.efs_unencrypted_test

import data.guard.testing
import data.rules.security.efs_unencrypted as rule

_verdict(properties) := verdict if {
	file_system := testing.resource("file_system", "AWS::EFS::FileSystem", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([file_system])
}

test_off if _verdict({"Encrypted": false}) == {"fail": {"file_system.Encrypted"}}

test_on if _verdict({"Encrypted": true}) == {}

test_omitted if _verdict({}) == {"fail": {"file_system.Encrypted"}}

test_unknown if object.keys(_verdict({"Encrypted": testing.unknown})) == {"unknown"}
