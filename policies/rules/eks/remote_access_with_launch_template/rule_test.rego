package rules.eks.remote_access_with_launch_template_test

import data.guard.internal.eks_test as fixture
import data.guard.testing
import data.rules.eks.remote_access_with_launch_template as rule

_verdict(doc) := testing.verdict(found, doc) if {
	found := rule.deny with input as doc
}

_access := {"RemoteAccess": {"Ec2SshKey": "ops"}}

test_both if _verdict(fixture.pair(_access, {})) == "fail"

test_key_in_template if _verdict(fixture.pair({}, {"KeyName": "ops"})) == "pass"

test_no_template if _verdict(testing.document([fixture.group(_access)])) == "pass"

test_maybe_set if _verdict(fixture.pair({"RemoteAccess": testing.optional}, {})) == "unknown"
