package rules.eks.release_version_unpinned_test

import data.guard.internal.eks_test as fixture
import data.guard.testing
import data.rules.eks.release_version_unpinned as rule

_verdict(doc) := testing.verdict(found, doc) if {
	found := rule.deny with input as doc
}

_alone(properties) := _verdict(testing.document([fixture.group(properties)]))

test_omitted if _alone({}) == "fail"

test_plain_template if _verdict(fixture.pair({}, {})) == "fail"

test_pinned if _alone({"ReleaseVersion": "1.32.3-20250519"}) == "pass"

test_custom_ami if _verdict(fixture.pair({}, {"ImageId": "ami-1"})) == "pass"

test_template_outside_the_input if _alone({"LaunchTemplate": {"Name": "shared"}}) == "pass"

test_maybe_pinned if _alone({"ReleaseVersion": testing.optional}) == "unknown"
