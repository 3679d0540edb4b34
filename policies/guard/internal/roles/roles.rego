# METADATA
# title: What a role trusts and which policies it may have
package guard.internal.roles

import data.guard
import data.guard.iam
import data.guard.internal.link

_role_keys := {"AWS::IAM::RolePolicy": "RoleName", "AWS::IAM::Policy": "Roles", "AWS::IAM::ManagedPolicy": "Roles"}

_guessed contains name if {
	some type, key in link.present(_role_keys)
	some policy in guard.resources(type)
	some name in link.guesses(guard.value([policy, key]))
}

# METADATA
# description: True when a separate policy may belong to the role without linking to it.
may_have_other_policy(role) if {
	link.includes(_guessed, role)
} else if {
	link.handed_on(role)
}

# METADATA
# description: Evidence that the role's trust policy shuts the service out, undecided when the policy is unknown.
distrust(role, service) := [role, "AssumeRolePolicyDocument"] if {
	guard.unknown(role.properties.AssumeRolePolicyDocument)
} else := guard.settled([role, "AssumeRolePolicyDocument"]) if {
	guard.has_value(role.properties.AssumeRolePolicyDocument)
	not iam.may_trust(role, service)
}

# METADATA
# description: True when a value that links to a role is its name and not its ARN.
is_bare_name(x) if {
	x["$unknown"].attribute in {"Ref", "RoleName"}
} else if {
	not x["$unknown"].resource
	not contains(guard.text(x), ":")
}
