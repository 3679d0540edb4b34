# METADATA
# title: Encryption key cannot be found
# description: The service looks the key up in its own region, by ID, ARN or alias, and refuses what it cannot find.
# custom:
#   severity: error
#   types: [
#     AWS::Backup::BackupVault, AWS::CodeCommit::Repository, AWS::DocDB::DBCluster, AWS::DynamoDB::Table,
#     AWS::EC2::Volume, AWS::ECR::Repository, AWS::EFS::FileSystem, AWS::ElastiCache::ReplicationGroup,
#     AWS::Kinesis::Stream, AWS::Lambda::Function, AWS::MemoryDB::Cluster, AWS::Neptune::DBCluster,
#     AWS::OpenSearchService::Domain, AWS::RDS::DBCluster, AWS::RDS::DBInstance, AWS::Redshift::Cluster,
#     AWS::SecretsManager::Secret, AWS::StepFunctions::Activity, AWS::StepFunctions::StateMachine]
#   remedy: Give the ARN of a key in the resource's region. An alias starts with alias/.
#   basis: KMS API, DescribeKey; cdk-preflight
package rules.kms.key_reference

import data.guard
import data.guard.internal.link

_paths := {
	"AWS::Backup::BackupVault": ["EncryptionKeyArn"],
	"AWS::CodeCommit::Repository": ["KmsKeyId"],
	"AWS::DocDB::DBCluster": ["KmsKeyId"],
	"AWS::DynamoDB::Table": ["SSESpecification", "KMSMasterKeyId"],
	"AWS::EC2::Volume": ["KmsKeyId"],
	"AWS::ECR::Repository": ["EncryptionConfiguration", "KmsKey"],
	"AWS::EFS::FileSystem": ["KmsKeyId"],
	"AWS::ElastiCache::ReplicationGroup": ["KmsKeyId"],
	"AWS::Kinesis::Stream": ["StreamEncryption", "KeyId"],
	"AWS::Lambda::Function": ["KmsKeyArn"],
	"AWS::MemoryDB::Cluster": ["KmsKeyId"],
	"AWS::Neptune::DBCluster": ["KmsKeyId"],
	"AWS::OpenSearchService::Domain": ["EncryptionAtRestOptions", "KmsKeyId"],
	"AWS::RDS::DBCluster": ["KmsKeyId"],
	"AWS::RDS::DBInstance": ["KmsKeyId"],
	"AWS::Redshift::Cluster": ["KmsKeyId"],
	"AWS::SecretsManager::Secret": ["KmsKeyId"],
	"AWS::StepFunctions::Activity": ["EncryptionConfiguration", "KmsKeyId"],
	"AWS::StepFunctions::StateMachine": ["EncryptionConfiguration", "KmsKeyId"],
}

_uses := [entry |
	some type, path in link.present(_paths)
	some resource in guard.resources(type)
	guard.has_value(object.get(resource.properties, path, null))
	entry := array.concat([resource], path)
]

deny contains guard.finding("the key is not given by its ID, ARN or alias", [entry]) if {
	some entry in _uses
	key := guard.value(entry)
	is_string(key)
	not regex.match(`(?i)^([\da-f-]{36}|mrk-[\da-f]{32}|alias/.+|arn:[^:]+:kms:.+|AWS_OWNED_KMS_KEY)$`, key)
}

# rds/key-without-encryption compares a database's region.
deny contains guard.finding("the key is in another region", [guard.settled(entry)]) if {
	some entry in _uses
	not startswith(entry[0].type, "AWS::RDS::")
	_region(entry) != entry[0].region
}

_region(entry) := region if {
	[[_, region]] := regex.find_all_string_submatch_n(`^arn:[^:]+:kms:([a-z\d-]+):`, guard.text(guard.value(entry)), 1)
} else := key.region if {
	key := guard.target(entry[0], array.slice(entry, 1, 9))
	startswith(key.type, "AWS::KMS::")
	guard.value(entry)["$unknown"].attribute == "Arn"
}
