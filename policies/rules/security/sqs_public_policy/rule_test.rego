package rules.security.sqs_public_policy_test

import data.guard.testing
import data.rules.security.sqs_public_policy as rule

_verdict(resources) := verdict if {
	verdict := testing.grounds(rule.deny) with input as testing.document(resources)
}

_queue(properties) := testing.resource("queue", "AWS::SQS::Queue", properties)

test_public if {
	queue := _queue({})
	policy := testing.resource("policy", "AWS::SQS::QueuePolicy", {
		"Queues": [testing.ref("queue")],
		"PolicyDocument": {"Statement": [{"Effect": "Allow", "Principal": "*"}]},
	})
	_verdict([queue, policy]) == {"fail": {"queue", "policy.PolicyDocument.Statement.0.Principal"}}
}

test_public_inline_policy if {
	queue := _queue({})
	policy := testing.resource("policy", "AWS::SQS::QueueInlinePolicy", {
		"Queue": testing.ref("queue"),
		"PolicyDocument": {"Statement": [{"Effect": "Allow", "Principal": "*"}]},
	})
	_verdict([queue, policy]) == {"fail": {"queue", "policy.PolicyDocument.Statement.0.Principal"}}
}

test_policy_in_the_queue if {
	queue := _queue({"Policy": {"Statement": [{"Effect": "Allow", "Principal": "*"}]}})
	_verdict([queue]) == {"fail": {"queue.Policy.Statement.0.Principal"}}
}

test_queue_outside_the_input if {
	policy := testing.resource("policy", "AWS::SQS::QueueInlinePolicy", {
		"Queue": "elsewhere",
		"PolicyDocument": {"Statement": [{"Effect": "Allow", "Principal": "*"}]},
	})
	_verdict([policy]) == {"fail": {"policy", "policy.PolicyDocument.Statement.0.Principal"}}
}

test_caller_is_pinned if {
	queue := _queue({})
	item := {
		"Effect": "Allow",
		"Principal": "*",
		"Condition": {"StringEquals": {"aws:SourceArn": testing.ref("topic")}},
	}
	statement := [item]
	document := {"Statement": statement}
	policy := testing.resource("policy", "AWS::SQS::QueueInlinePolicy", {
		"Queue": testing.ref("queue"),
		"PolicyDocument": document,
	})
	_verdict([queue, policy]) == {}
}

test_no_policy if _verdict([_queue({})]) == {}

test_unknown_policy if {
	queue := _queue({})
	policy := testing.resource("policy", "AWS::SQS::QueueInlinePolicy", {
		"Queue": testing.ref("queue"),
		"PolicyDocument": testing.unknown,
	})
	object.keys(_verdict([queue, policy])) == {"unknown"}
}
