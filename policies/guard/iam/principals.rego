package guard.iam

import data.guard

# How each kind of principal is named by the policies that are written apart from it.
_kinds := {
	"AWS::IAM::Role": {"inline": "AWS::IAM::RolePolicy", "one": "RoleName", "many": "Roles"},
	"AWS::IAM::User": {"inline": "AWS::IAM::UserPolicy", "one": "UserName", "many": "Users"},
	"AWS::IAM::Group": {"inline": "AWS::IAM::GroupPolicy", "one": "GroupName", "many": "Groups"},
}

# METADATA
# description: |
#   An entry for each managed policy of a role, user or group: the items of its
#   `ManagedPolicyArns`, attachments included, and each ManagedPolicy's list that names it.
managed_policies(principal) := array.concat(guard.each([principal, "ManagedPolicyArns"]), [[policy, key] |
	key := _kinds[principal.type].many
	some policy in guard.linked_from(principal, "AWS::IAM::ManagedPolicy", key)
])

# METADATA
# description: An entry for the document of each inline policy of a role, user or group, wherever it is written.
inline_policies(principal) := array.concat(_own_policies(principal), [[policy, "PolicyDocument"] |
	kind := _kinds[principal.type]
	some type, key in {kind.inline: kind.one, "AWS::IAM::Policy": kind.many}
	some policy in guard.linked_from(principal, type, key)
])

_own_policies(principal) := [array.concat(policy, ["PolicyDocument"]) |
	some policy in guard.each([principal, "Policies"])
]

# METADATA
# description: |
#   The name of the policy that AWS manages under this ARN, without its path, even when
#   the partition is unknown. Undefined for any other value.
aws_policy_name(arn) := regex.find_all_string_submatch_n(_aws_policy, guard.text(arn), 1)[0][1]

_aws_policy := `^arn:[^:]+:iam::aws:policy/(?:[\w+=,.@-]+/)*([\w+=,.@-]+)$`

# METADATA
# description: |
#   Every identity policy of the input, once: its `document`, an entry, and the `owner` to
#   report it on, which for a RolePolicy, UserPolicy or GroupPolicy is its principal.
identity_policies := array.flatten([
	[{"owner": policy, "document": [policy, "PolicyDocument"]} |
		some type in ["AWS::IAM::Policy", "AWS::IAM::ManagedPolicy"]
		some policy in guard.resources(type)
	],
	[{"owner": principal, "document": document} |
		some type, _ in _kinds
		some principal in guard.configured(type)
		principal.properties.Policies
		some document in _own_policies(principal)
	],
	[{"owner": _owner(policy, kind.one), "document": [policy, "PolicyDocument"]} |
		some kind in _kinds
		some policy in guard.resources(kind.inline)
	],
])

_owner(policy, key) := principal if {
	principal := guard.target(policy, key)
} else := policy
