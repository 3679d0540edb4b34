package guard.iam

import data.guard
import data.guard.internal.link

# The types that have a resource policy of their own, and where it is.
_policy_paths := {
	"AWS::ApiGateway::RestApi": ["Policy"],
	"AWS::Backup::BackupVault": ["AccessPolicy"],
	"AWS::CodeArtifact::Domain": ["PermissionsPolicyDocument"],
	"AWS::CodeArtifact::Repository": ["PermissionsPolicyDocument"],
	"AWS::DynamoDB::Table": ["ResourcePolicy", "PolicyDocument"],
	"AWS::EC2::VPCEndpoint": ["PolicyDocument"],
	"AWS::ECR::RegistryPolicy": ["PolicyText"],
	"AWS::ECR::Repository": ["RepositoryPolicyText"],
	"AWS::EFS::FileSystem": ["FileSystemPolicy"],
	"AWS::Elasticsearch::Domain": ["AccessPolicies"],
	"AWS::Events::EventBus": ["Policy"],
	"AWS::KMS::Key": ["KeyPolicy"],
	"AWS::KMS::ReplicaKey": ["KeyPolicy"],
	"AWS::Logs::Destination": ["DestinationPolicy"],
	"AWS::Logs::ResourcePolicy": ["PolicyDocument"],
	"AWS::OpenSearchService::Domain": ["AccessPolicies"],
	"AWS::S3::AccessPoint": ["Policy"],
	"AWS::S3::Bucket": ["Policy"],
	"AWS::SNS::Topic": ["Policy"],
	"AWS::SQS::Queue": ["Policy"],
	"AWS::SecretsManager::Secret": ["Policy"],
}

# The resources that hold the policy of another: how each names it, and where the document is.
_holders := {
	"AWS::Kinesis::Stream": {"AWS::Kinesis::ResourcePolicy": ["ResourceArn", "ResourcePolicy"]},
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
# description: |
#   Every policy of the input, once: its `document`, an entry that leads into JSON text too; its `kind`,
#   which is "identity", "trust", "key" or "resource"; and the `type` that has or holds it.
documents := array.flatten([
	[_described(policy.document, "identity", policy.document[0].type) |
		some policy in identity_policies
		guard.value(policy.document) != null
	],
	[_described([role, "AssumeRolePolicyDocument"], "trust", role.type) |
		some role in guard.resources("AWS::IAM::Role")
		role.properties.AssumeRolePolicyDocument != null
	],
	[_described(policy, _resource_kind(type), type) |
		some type in _types_with_policies
		some policy in policies_of(type)
	],
])

_types_with_policies := object.keys(link.present(_policy_paths)) | {type |
	some type, holders in _holders
	link.present(holders) != {}
}

_described(policy, kind, type) := {"document": _parsed(policy, guard.value(policy)), "kind": kind, "type": type}

_resource_kind(type) := "key" if startswith(type, "AWS::KMS::")

else := "resource"

# METADATA
# description: |
#   An entry for every resource policy of a type, such as "AWS::SQS::Queue", whether it is written
#   in the resource or apart from it, and whether or not the resource is in the input.
policies_of(type) := array.concat(own, separate) if {
	own := [policy |
		path := _policy_paths[type]
		some resource in guard.configured(type)
		policy := _own_policy(resource, path)
	]
	separate := [[holder, key] |
		some holder_type, [_, key] in _holders[type]
		some holder in guard.resources(holder_type)
		holder.properties[key] != null
	]
}

# METADATA
# description: An entry for each policy of a bucket, queue, topic, key, secret or the like, wherever it is written.
resource_policies(resource) := array.concat(own, separate) if {
	own := [policy | policy := _own_policy(resource, _policy_paths[resource.type])]
	separate := [[holder, key] |
		some type, [naming, key] in _holders[resource.type]
		some holder in guard.linked_from(resource, type, naming)
	]
}

# METADATA
# description: The resources of the input, of that type, to which a policy from `policies_of(type)` belongs.
owners(policy, type) := [owner |
	some owner in guard.targets(policy[0], key)
	owner.type == type
] if {
	[key, _] := _holders[type][policy[0].type]
} else := [policy[0] | policy[0].type == type]

# An empty text or object is how an optional policy is left out.
_own_policy(resource, path) := policy if {
	policy := array.concat([resource], path)
	not guard.value(policy) in {null, "", {}, "{}"}
}
