package rules.security.ecs_host_pid_test

import data.guard.testing
import data.rules.security.ecs_host_pid as rule

_verdict(properties) := verdict if {
	task := testing.resource("task", "AWS::ECS::TaskDefinition", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([task])
}

test_host if _verdict({"PidMode": "host"}) == {"fail": {"task.PidMode"}}

test_task if _verdict({"PidMode": "task"}) == {}

test_omitted if _verdict({}) == {}

test_unknown if object.keys(_verdict({"PidMode": testing.unknown})) == {"unknown"}
