package rules.security.sqs_unencrypted_test

import data.guard.testing
import data.rules.security.sqs_unencrypted as rule

_verdict(properties) := verdict if {
	queue := testing.resource("queue", "AWS::SQS::Queue", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([queue])
}

test_off if _verdict({"SqsManagedSseEnabled": false}) == {"fail": {"queue.SqsManagedSseEnabled"}}

test_on if _verdict({"SqsManagedSseEnabled": true}) == {}

test_omitted if _verdict({}) == {}

test_unknown if object.keys(_verdict({"SqsManagedSseEnabled": testing.unknown})) == {"unknown"}

test_kms_key if _verdict({"SqsManagedSseEnabled": false, "KmsMasterKeyId": testing.ref("key")}) == {}
