package rules.change.stateful_replace_test

import data.guard.internal.change_test as fixture
import data.guard.testing
import data.rules.change.stateful_replace as rule

_verdict(doc) := testing.verdict(found, doc) if {
	found := rule.deny with input as doc
}

_with(type, action, fields) := _verdict(fixture.one(type, action, fields))

test_replaced if _with("AWS::DynamoDB::Table", "replace", {}) == "fail"

test_old_one_is_kept if _with("OS::Cinder::Volume", "replace", {"retained": true}) == "fail"

test_updated if _with("AWS::DynamoDB::Table", "update", {}) == "pass"

test_cluster_member if _with("AWS::RDS::DBInstance", "replace", {"native_type": "aws_rds_cluster_instance"}) == "pass"
