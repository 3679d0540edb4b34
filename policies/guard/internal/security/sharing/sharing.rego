# METADATA
# title: Helpers for the security rules about resource policies
package guard.internal.security.sharing

import data.guard
import data.guard.iam

# The resources that hold the policy of another: how each names it, and where the document is.
_holders := {
	"AWS::S3::Bucket": {"AWS::S3::BucketPolicy": ["Bucket", "PolicyDocument"]},
	"AWS::SNS::Topic": {
		"AWS::SNS::TopicInlinePolicy": ["TopicArn", "PolicyDocument"],
		"AWS::SNS::TopicPolicy": ["Topics", "PolicyDocument"],
	},
	"AWS::SQS::Queue": {
		"AWS::SQS::QueueInlinePolicy": ["Queue", "PolicyDocument"],
		"AWS::SQS::QueuePolicy": ["Queues", "PolicyDocument"],
	},
	"AWS::SecretsManager::Secret": {"AWS::SecretsManager::ResourcePolicy": ["SecretId", "ResourcePolicy"]},
}

# METADATA
# description: The policy documents of a bucket, topic, queue or secret, wherever they are written.
policies(resource) := array.concat([[resource, "Policy"] | resource.properties.Policy], [[holder, document] |
	some type, [link, document] in _holders[resource.type]
	some holder in guard.linked_from(resource, type, link)
])

# METADATA
# description: |
#   The evidence for each public statement in the policy of a bucket, topic, queue or secret.
#   It starts with the resource shared, or with the policy's when the other is outside the input.
public(type) := array.concat(inline, separate) if {
	inline := [evidence |
		some resource in guard.resources(type)
		resource.properties.Policy
		some evidence in iam.public([resource, "Policy"])
	]
	separate := [array.concat([[owner]], evidence) |
		some holder_type, [link, document] in _holders[type]
		some holder in guard.resources(holder_type)
		some evidence in iam.public([holder, document])
		some owner in _owners(holder, link, type)
	]
}

_owners(holder, link, type) := owners if {
	owners := [target | some target in guard.targets(holder, link); target.type == type]
	owners != []
} else := [holder]
