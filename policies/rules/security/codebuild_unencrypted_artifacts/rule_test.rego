package rules.security.codebuild_unencrypted_artifacts_test

import data.guard.testing
import data.rules.security.codebuild_unencrypted_artifacts as rule

_verdict(properties) := verdict if {
	project := testing.resource("project", "AWS::CodeBuild::Project", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([project])
}

test_disabled if {
	_verdict({"Artifacts": {"EncryptionDisabled": true}}) == {"fail": {"project.Artifacts.EncryptionDisabled"}}
}

test_enabled if _verdict({"Artifacts": {"EncryptionDisabled": false}}) == {}

test_omitted if _verdict({}) == {}

test_unknown if object.keys(_verdict({"Artifacts": {"EncryptionDisabled": testing.unknown}})) == {"unknown"}

test_no_artifacts if _verdict({"Artifacts": {"Type": "NO_ARTIFACTS", "EncryptionDisabled": true}}) == {}
