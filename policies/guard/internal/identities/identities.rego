# METADATA
# title: Roles, users and groups, and the managed policies attached to them
package guard.internal.identities

import data.guard
import data.guard.iam
import data.guard.internal.link

# METADATA
# description: Every role, user and group.
principals := [principal |
	some type in ["AWS::IAM::Role", "AWS::IAM::User", "AWS::IAM::Group"]
	some principal in guard.resources(type)
]

# METADATA
# description: An entry for each attached policy's ARN, in the principal or the attachment in which it is written.
attached := array.concat(own, separate) if {
	own := [entry |
		some principal in principals
		principal.properties.ManagedPolicyArns
		some entry in guard.each([principal, "ManagedPolicyArns"])
		not principal.attributes.Satellites[$"ManagedPolicyArns.{entry[2]}"]
	]
	separate := [entry |
		some attachment in attachments
		some entry in guard.each([attachment, "ManagedPolicyArns"])
	]
}

# METADATA
# description: Terraform's resources that attach managed policies.
attachments := [attachment |
	some type in link.present({
		"aws_iam_group_policy_attachment", "aws_iam_group_policy_attachments_exclusive", "aws_iam_policy_attachment",
		"aws_iam_role_policy_attachment", "aws_iam_role_policy_attachments_exclusive",
		"aws_iam_user_policy_attachment", "aws_iam_user_policy_attachments_exclusive",
	})
	some attachment in guard.resources(type)
]

# METADATA
# description: The entries of `attached`, and one for each permissions boundary.
policy_arns := array.concat(attached, [[principal, "PermissionsBoundary"] |
	some principal in principals
	guard.may_have_value(principal.properties.PermissionsBoundary)
])

# METADATA
# description: How many different managed policies a principal is certain to have.
policy_count(principal) := count({_identity(entry) | some entry in iam.managed_policies(principal)})

_identity(entry) := entry[0].address if {
	entry[0].type == "AWS::IAM::ManagedPolicy"
	not entry[0].undecided_condition
} else := policy.address if {
	entry[1] == "ManagedPolicyArns"
	policy := guard.target(entry[0], array.slice(entry, 1, 3))
} else := arn if {
	entry[1] == "ManagedPolicyArns"
	arn := guard.value(entry)
	guard.has_value(arn)
}
