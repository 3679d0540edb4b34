package rules.security.codebuild_environment_secret_test

import data.guard.testing
import data.rules.security.codebuild_environment_secret as rule

_verdict(properties) := verdict if {
	project := testing.resource("project", "AWS::CodeBuild::Project", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([project])
}

test_type_omitted if {
	properties := {"Environment": {"EnvironmentVariables": [{"Name": "DB_PASSWORD", "Value": "made-up-password"}]}}
	_verdict(properties) == {"fail": {"project.Environment.EnvironmentVariables.0.Value"}}
}

test_plaintext if {
	environment := {"EnvironmentVariables": [{"Name": "DB_PASSWORD", "Value": "made-up-password", "Type": "PLAINTEXT"}]}
	properties := {"Environment": environment}
	_verdict(properties) == {"fail": {"project.Environment.EnvironmentVariables.0.Value"}}
}

test_from_secrets_manager if {
	variables := [{"Name": "DB_PASSWORD", "Value": "made-up-password", "Type": "SECRETS_MANAGER"}]
	environment := {"EnvironmentVariables": variables}
	properties := {"Environment": environment}
	_verdict(properties) == {}
}

test_no_variables if _verdict({}) == {}

test_unknown_type if {
	variables := [{"Name": "DB_PASSWORD", "Value": "made-up-password", "Type": testing.unknown}]
	environment := {"EnvironmentVariables": variables}
	properties := {"Environment": environment}
	object.keys(_verdict(properties)) == {"unknown"}
}
