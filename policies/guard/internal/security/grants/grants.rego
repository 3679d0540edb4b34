# METADATA
# title: Helpers for the security rules about identity policies
package guard.internal.security.grants

import data.guard
import data.guard.iam
import data.guard.internal.security
import data.guard.internal.setting

# METADATA
# description: |
#   Each `statement` that allows, or may, with the `owner` to report it on. For speed it leaves
#   out the identity policies that name only particular actions of services other than IAM and KMS.
statements := [{"owner": policy.owner, "statement": statement} |
	some policy in iam.identity_policies
	iam.may_mention(policy.document, "Action", `"[\w-]*[*?]|:\*"|"(?i:iam|kms):`)
	some statement in iam.allows(policy.document)
]

# METADATA
# description: The `statements` that are not certain to allow everything, which is a fault of its own.
limited := [grant |
	some grant in statements
	not _surely_everything(grant.statement)
]

_surely_everything(statement) if setting.doubts(everything(statement)) == []

# METADATA
# description: The entries that show a statement to cover, or perhaps cover, every action on every resource.
everything(statement) := array.concat(all_actions(statement), all_resources(statement))

# METADATA
# description: The entries that show a statement to cover, or perhaps cover, every action.
all_actions(statement) := security.proof(array.concat(iam.wildcards(statement, "Action"), [action |
	some action in actions(statement)
	guard.value(action) == "*:*"
]))

# METADATA
# description: The entries that show a statement to cover, or perhaps cover, every resource.
all_resources(statement) := security.proof(iam.wildcards(statement, "Resource"))

# METADATA
# description: The entries of a statement's action patterns.
actions(statement) := iam.items(array.concat(statement, ["Action"]))

# METADATA
# description: The evidence for a finding about one of `statements`, given the entries judged.
evidence(grant, judged) := array.flatten([[[grant.owner]], judged, setting.doubts([effect])]) if {
	effect := array.concat(grant.statement, ["Effect"])
}

# METADATA
# description: The evidence for each statement that allows one of the actions on every resource, with no condition.
unrestricted(wanted) := [evidence(grant, array.flatten([matching, resources, iam.doubts(grant.statement)])) |
	some grant in limited
	resources := all_resources(grant.statement)
	iam.conditions(grant.statement) == []
	matching := security.proof([action | some action in actions(grant.statement); _may_match(guard.value(action), wanted)])
]

_may_match(pattern, wanted) if {
	some action in wanted
	iam.may_match(pattern, action)
}
