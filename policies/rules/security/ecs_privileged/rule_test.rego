package rules.security.ecs_privileged_test

import data.guard.testing
import data.rules.security.ecs_privileged as rule

_verdict(properties) := verdict if {
	task := testing.resource("task", "AWS::ECS::TaskDefinition", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([task])
}

test_on if {
	_verdict({"ContainerDefinitions": [{"Privileged": true}]}) == {"fail": {"task.ContainerDefinitions.0.Privileged"}}
}

test_off if _verdict({"ContainerDefinitions": [{"Privileged": false}]}) == {}

test_omitted if _verdict({"ContainerDefinitions": [{"Name": "app"}]}) == {}

test_unknown if object.keys(_verdict({"ContainerDefinitions": testing.unknown})) == {"unknown"}
