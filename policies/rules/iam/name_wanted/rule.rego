# METADATA
# title: Role, user or group is not given by its name
# description: >-
#   IAM takes names here, not ARNs or paths. An instance profile holds one role, and an inline policy needs an owner.
# custom:
#   severity: error
#   types: [
#     AWS::IAM::Role, AWS::IAM::User, AWS::IAM::Group, AWS::IAM::ManagedPolicy, aws_iam_role_policy_attachment,
#     aws_iam_user_policy_attachment, aws_iam_group_policy_attachment, aws_iam_policy_attachment,
#     aws_iam_role_policy_attachments_exclusive, AWS::IAM::Policy, AWS::IAM::RolePolicy, AWS::IAM::UserPolicy,
#     AWS::IAM::GroupPolicy, AWS::IAM::InstanceProfile, AWS::IAM::UserToGroupAddition]
#   remedy: Give the name, which is Ref in CloudFormation and the name attribute in Terraform.
#   basis: IAM API, PutRolePolicy and AddRoleToInstanceProfile; cdk-preflight
package rules.iam.name_wanted

import data.guard
import data.guard.iam
import data.guard.internal.grammar
import data.guard.internal.identities
import data.guard.internal.link

_keys := {
	"AWS::IAM::GroupPolicy": ["GroupName"],
	"AWS::IAM::InstanceProfile": ["Roles"],
	"AWS::IAM::ManagedPolicy": ["Roles", "Users", "Groups"],
	"AWS::IAM::Policy": ["Roles", "Users", "Groups"],
	"AWS::IAM::RolePolicy": ["RoleName"],
	"AWS::IAM::User": ["Groups"],
	"AWS::IAM::UserPolicy": ["UserName"],
	"AWS::IAM::UserToGroupAddition": ["GroupName", "Users"],
}

deny contains found if some found in guard.violations

deny contains grammar.about("an ARN or a path stands where a name belongs", entry) if {
	some [resource, key] in array.concat(_of_types, _of_attachments)
	some entry in iam.items([resource, key])
	_is_no_name(entry, guard.value(entry))
}

_of_types := [[resource, key] |
	some type, keys in link.present(_keys)
	some resource in guard.resources(type)
	some key in keys
	resource.properties[key]
]

_of_attachments := [[attachment, key] |
	some attachment in identities.attachments
	some key in (object.keys(attachment.properties) & {"RoleName", "UserName", "GroupName", "Roles", "Users", "Groups"})
]

_is_no_name(entry, x) if {
	x["$unknown"].attribute == "Arn"
	startswith(grammar.referred_type(entry, x), "AWS::IAM::")
} else if {
	regex.match(`[:/]`, guard.text(x))
}
