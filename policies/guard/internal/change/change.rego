# METADATA
# title: What a deploy destroys
package guard.internal.change

import data.guard

_stateful_types := {
	"AWS::Backup::BackupVault",
	"AWS::Cognito::UserPool",
	"AWS::DocDB::DBCluster",
	"AWS::DynamoDB::GlobalTable",
	"AWS::DynamoDB::Table",
	"AWS::EC2::Volume",
	"AWS::ECR::Repository",
	"AWS::EFS::FileSystem",
	"AWS::ElastiCache::CacheCluster",
	"AWS::ElastiCache::ReplicationGroup",
	"AWS::Elasticsearch::Domain",
	"AWS::FSx::FileSystem",
	"AWS::KMS::Key",
	"AWS::Kinesis::Stream",
	"AWS::Logs::LogGroup",
	"AWS::Neptune::DBCluster",
	"AWS::OpenSearchService::Domain",
	"AWS::RDS::DBCluster",
	"AWS::RDS::DBInstance",
	"AWS::Redshift::Cluster",
	"AWS::S3::Bucket",
	"AWS::SQS::Queue",
	"AWS::SecretsManager::Secret",
	"OS::Barbican::Secret",
	"OS::Cinder::Volume",
	"OS::Manila::Share",
	"OS::Swift::Container",
	"OS::Trove::Cluster",
	"OS::Trove::Instance",
}

# METADATA
# description: The changes that delete a resource. One that outlives its deletion is left out.
deleted := [planned |
	some planned in input.changes
	planned.action == "delete"
	not planned.retained
]

# METADATA
# description: The changes that replace a resource, whether or not the old one is kept.
replaced := [planned |
	some planned in input.changes
	planned.action == "replace"
]

# METADATA
# description: True when the changed resource holds data that is lost with it.
stateful(planned) if {
	planned.type in _stateful_types
	not cluster_member(planned)
}

# METADATA
# description: True for a database instance whose data and protection are its cluster's.
cluster_member(planned) if {
	planned.type == "AWS::RDS::DBInstance"
	guard.may_have_value(planned.before.DBClusterIdentifier)
} else if {
	planned.native_type == "aws_rds_cluster_instance"
}

# METADATA
# description: |
#   A finding about a replacement, which cites the settings that force it. A change set has
#   no settings to cite, so there the message names them.
replacement(message, planned) := guard.finding(message, array.concat([[planned]], causes)) if {
	resource := input.resources[planned.address]
	causes := [guard.settled(guard.at([resource], path)) | some path in planned.replace_paths]
} else := guard.finding($"{message} because of a change to {concat(", ", names)}", [[planned]]) if {
	names := {path[0] | some path in planned.replace_paths}
	count(names) > 0
} else := guard.finding(message, [[planned]])
