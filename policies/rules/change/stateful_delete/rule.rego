# METADATA
# title: Resource that holds data is deleted
# description: The deploy deletes it, and its data with it. Renaming a resource does this too.
# custom:
#   severity: error
#   types: ["*"]
#   remedy: >-
#     If it was renamed, restore the name or add a moved block. To stop managing it and keep it, use a
#     removed block or deploy a Retain deletion policy first. If it is meant to go, add a waiver.
package rules.change.stateful_delete

import data.guard
import data.guard.internal.change

deny contains guard.finding("a resource that holds data is deleted", [[planned]]) if {
	some planned in change.deleted
	change.stateful(planned)
}
