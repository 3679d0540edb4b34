# METADATA
# title: Bucket has no Owner tag
# description: Nobody can tell whom to ask about the bucket, or who pays for it.
# custom:
#   severity: error
#   types: [AWS::S3::Bucket]
#   remedy: Add an Owner tag. In Terraform, the provider's default_tags count too.
package rules.acme.owner_tag

import data.guard

deny contains guard.finding("the bucket has no Owner tag", [guard.present([bucket, "tags", "Owner"])]) if {
	some bucket in guard.resources("AWS::S3::Bucket")
	not guard.has_value(guard.tag(bucket, "Owner"))
}
