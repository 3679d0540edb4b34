package rules.security.mq_public_test

import data.guard.testing
import data.rules.security.mq_public as rule

_verdict(properties) := verdict if {
	broker := testing.resource("broker", "AWS::AmazonMQ::Broker", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([broker])
}

test_public if _verdict({"PubliclyAccessible": true}) == {"fail": {"broker.PubliclyAccessible"}}

test_private if _verdict({"PubliclyAccessible": false}) == {}

test_omitted if _verdict({}) == {}

test_unknown if object.keys(_verdict({"PubliclyAccessible": testing.unknown})) == {"unknown"}
