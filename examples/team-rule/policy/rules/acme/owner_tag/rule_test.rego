package rules.acme.owner_tag_test

import data.guard.testing
import data.rules.acme.owner_tag as rule

test_tag_is_missing if _verdict({"Team": "payments"}) == "fail"

test_tag_is_empty if _verdict({"Owner": ""}) == "fail"

test_tag_is_set if _verdict({"Owner": "payments"}) == "pass"

test_value_is_unknown if _verdict({"Owner": testing.unknown}) == "pass"

test_all_tags_are_unknown if _verdict(testing.unknown) == "unknown"

_verdict(tags) := verdict if {
	bucket := object.union(testing.resource("Logs", "AWS::S3::Bucket", {}), {"tags": tags})
	doc := testing.document([bucket])
	findings := rule.deny with input as doc
	verdict := testing.verdict(findings, doc)
}
