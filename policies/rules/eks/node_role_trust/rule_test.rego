package rules.eks.node_role_trust_test

import data.guard.internal.eks_test as fixture
import data.guard.testing
import data.rules.eks.node_role_trust as rule

_verdict(doc) := testing.verdict(found, doc) if {
	found := rule.deny with input as doc
}

_with(policy) := _verdict(fixture.with_role({"AssumeRolePolicyDocument": policy}, []))

_trusting(name) := {"Statement": {"Effect": "Allow", "Action": "sts:AssumeRole", "Principal": {"Service": name}}}

test_cluster_role_reused if _with(_trusting("eks.amazonaws.com")) == "fail"

test_one_of_several if _with(_trusting(["ssm.amazonaws.com", "ec2.amazonaws.com.cn"])) == "pass"

test_omitted if _with(null) == "pass"

test_unknown_policy if _with(testing.unknown) == "unknown"
