package rules.security.sns_no_kms_key_test

import data.guard.testing
import data.rules.security.sns_no_kms_key as rule

_verdict(properties) := verdict if {
	topic := testing.resource("topic", "AWS::SNS::Topic", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([topic])
}

test_omitted if _verdict({}) == {"fail": {"topic.KmsMasterKeyId"}}

test_set if _verdict({"KmsMasterKeyId": "alias/aws/sns"}) == {}

test_set_to_an_unknown if _verdict({"KmsMasterKeyId": testing.unknown}) == {}

test_perhaps_set if object.keys(_verdict({"KmsMasterKeyId": testing.optional})) == {"unknown"}
