package rules.security.kinesis_unencrypted_test

import data.guard.testing
import data.rules.security.kinesis_unencrypted as rule

_verdict(properties) := verdict if {
	stream := testing.resource("stream", "AWS::Kinesis::Stream", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([stream])
}

test_none if {
	_verdict({"StreamEncryption": {"EncryptionType": "NONE"}}) == {"fail": {"stream.StreamEncryption.EncryptionType"}}
}

test_kms if _verdict({"StreamEncryption": {"EncryptionType": "KMS"}}) == {}

test_omitted if _verdict({}) == {"fail": {"stream.StreamEncryption.EncryptionType"}}

test_unknown if object.keys(_verdict({"StreamEncryption": {"EncryptionType": testing.unknown}})) == {"unknown"}
