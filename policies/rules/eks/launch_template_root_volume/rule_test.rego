package rules.eks.launch_template_root_volume_test

import data.guard.internal.eks_test as fixture
import data.guard.testing
import data.rules.eks.launch_template_root_volume as rule

_verdict(doc) := testing.verdict(found, doc) if {
	found := rule.deny with input as doc
}

_with(disks) := _verdict(fixture.pair({}, {"BlockDeviceMappings": disks}))

test_omitted if _with(null) == "fail"

test_any_mapping if _with([{"DeviceName": "/dev/xvda"}]) == "pass"

test_no_template if _verdict(testing.document([fixture.group({})])) == "pass"

test_maybe_set if _with(testing.optional) == "unknown"
