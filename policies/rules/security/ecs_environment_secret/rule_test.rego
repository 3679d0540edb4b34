package rules.security.ecs_environment_secret_test

import data.guard.testing
import data.rules.security.ecs_environment_secret as rule

_verdict(properties) := verdict if {
	task := testing.resource("task", "AWS::ECS::TaskDefinition", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([task])
}

test_password if {
	properties := {"ContainerDefinitions": [{"Environment": [{"Name": "DB_PASSWORD", "Value": "made-up-password"}]}]}
	_verdict(properties) == {"fail": {"task.ContainerDefinitions.0.Environment.0.Value"}}
}

test_about_passwords if {
	definitions := [{"Environment": [{"Name": "PASSWORD_POLICY", "Value": "twelve-characters"}]}]
	properties := {"ContainerDefinitions": definitions}
	_verdict(properties) == {}
}

test_under_secrets if {
	_verdict({"ContainerDefinitions": [{"Secrets": [{"Name": "DB_PASSWORD", "ValueFrom": "db-password"}]}]}) == {}
}

test_given_at_deploy if {
	_verdict({"ContainerDefinitions": [{"Environment": [{"Name": "DB_PASSWORD", "Value": testing.unknown}]}]}) == {}
}

test_unknown if object.keys(_verdict({"ContainerDefinitions": testing.unknown})) == {"unknown"}
