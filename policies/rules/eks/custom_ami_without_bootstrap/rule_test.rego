package rules.eks.custom_ami_without_bootstrap_test

import data.guard.internal.eks_test as fixture
import data.guard.testing
import data.rules.eks.custom_ami_without_bootstrap as rule

_verdict(doc) := testing.verdict(found, doc) if {
	found := rule.deny with input as doc
}

_with(user_data) := _verdict(fixture.pair({}, {"ImageId": "ami-1", "UserData": user_data}))

test_omitted if _with(null) == "fail"

test_unknown_user_data if _with(testing.unknown) == "pass"

test_maybe_set if _with(testing.optional) == "unknown"

test_no_custom_ami if _verdict(fixture.pair({}, {})) == "pass"
