package rules.security.ecr_no_scan_test

import data.guard.testing
import data.rules.security.ecr_no_scan as rule

_verdict(resources) := verdict if {
	verdict := testing.grounds(rule.deny) with input as testing.document(resources)
}

_repository(properties) := testing.resource("repository", "AWS::ECR::Repository", properties)

test_off if {
	repository := _repository({"ImageScanningConfiguration": {"ScanOnPush": false}})
	_verdict([repository]) == {"fail": {"repository.ImageScanningConfiguration.ScanOnPush"}}
}

test_on if _verdict([_repository({"ImageScanningConfiguration": {"ScanOnPush": true}})]) == {}

test_omitted if _verdict([_repository({})]) == {"fail": {"repository.ImageScanningConfiguration.ScanOnPush"}}

test_registry_scans if {
	_verdict([_repository({}), testing.resource("registry", "AWS::ECR::RegistryScanningConfiguration", {})]) == {}
}

test_unknown if {
	object.keys(_verdict([_repository({"ImageScanningConfiguration": {"ScanOnPush": testing.unknown}})])) == {"unknown"}
}
