package rules.graph.missing_dependency_test

import data.guard.testing
import data.rules.graph.missing_dependency as rule

_role := testing.resource("role", "AWS::IAM::Role", {"RoleName": "app"})

_profile := object.union(
	testing.resource("profile", "AWS::IAM::InstanceProfile", {"Roles": ["app"]}),
	{"links": {"Roles": ["role"], "Roles.0": ["role"]}},
)

_found(resources) := found if {
	found := rule.deny with input as testing.document(resources)
}

test_spelled_out if testing.cited(_found([_role, _profile])) == {["profile", "Roles", 0], ["role"]}

test_reference if {
	_found([_role, testing.resource("profile", "AWS::IAM::InstanceProfile", {"Roles": [testing.ref("role")]})]) == set()
}

test_longer_path if {
	policy := testing.resource("policy", "AWS::IAM::Policy", {"Roles": [testing.ref("role")]})
	_found([_role, policy, object.union(_profile, {"depends_on": ["policy"]})]) == set()
}

test_role_exists_already if _found([object.union(_role, {"action": "no-op"}), _profile]) == set()

test_name_in_another_property if {
	function := testing.resource("function", "AWS::Lambda::Function", {"Description": "app"})
	_found([_role, object.union(function, {"links": {"Description": ["role"]}})]) == set()
}

test_unseen_dependencies_are_undecided if {
	some found in _found([_role, object.union(_profile, {"may_depend_on_more": true})])
	found.evidence[0].undecided
}
