# METADATA
# title: What a deploy destroys
package guard.internal.change

import data.guard
import data.guard.internal.identity

_stateful_types := {
	"AWS::AmazonMQ::Broker",
	"AWS::Backup::BackupVault",
	"AWS::Cassandra::Table",
	"AWS::CodeCommit::Repository",
	"AWS::Cognito::UserPool",
	"AWS::DSQL::Cluster",
	"AWS::DocDB::DBCluster",
	"AWS::DynamoDB::GlobalTable",
	"AWS::DynamoDB::Table",
	"AWS::EC2::Volume",
	"AWS::ECR::Repository",
	"AWS::EFS::FileSystem",
	"AWS::ElastiCache::CacheCluster",
	"AWS::ElastiCache::ReplicationGroup",
	"AWS::ElastiCache::ServerlessCache",
	"AWS::Elasticsearch::Domain",
	"AWS::FSx::FileSystem",
	"AWS::KMS::Key",
	"AWS::Kinesis::Stream",
	"AWS::Logs::LogGroup",
	"AWS::MSK::Cluster",
	"AWS::MSK::ServerlessCluster",
	"AWS::MemoryDB::Cluster",
	"AWS::Neptune::DBCluster",
	"AWS::NeptuneGraph::Graph",
	"AWS::OpenSearchServerless::Collection",
	"AWS::OpenSearchService::Domain",
	"AWS::QLDB::Ledger",
	"AWS::RDS::DBCluster",
	"AWS::RDS::DBInstance",
	"AWS::Redshift::Cluster",
	"AWS::RedshiftServerless::Namespace",
	"AWS::S3::Bucket",
	"AWS::S3Express::DirectoryBucket",
	"AWS::S3Tables::Table",
	"AWS::SQS::Queue",
	"AWS::SecretsManager::Secret",
	"AWS::Serverless::SimpleTable",
	"AWS::Timestream::Table",
	"OS::Barbican::Secret",
	"OS::Cinder::Volume",
	"OS::Manila::Share",
	"OS::Swift::Container",
	"OS::Trove::Cluster",
	"OS::Trove::Instance",
}

# METADATA
# description: The changes that delete, replace or forget a resource. Most deploys have none.
leaving := [planned |
	some planned in input.changes
	planned.action in {"delete", "forget", "replace"}
]

# METADATA
# description: The changes that delete a resource. One that outlives its deletion is left out.
deleted := [planned |
	some planned in leaving
	planned.action == "delete"
	not planned.retained
]

# METADATA
# description: The changes that replace a resource, whether or not the old one is kept.
replaced := [planned |
	some planned in leaving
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
replacement(message, planned) := because(message, planned, object.get(planned, "replace_paths", []))

# METADATA
# description: The same for any paths of the changed resource.
because(message, planned, paths) := guard.finding(message, array.concat([[planned]], causes)) if {
	resource := input.resources[planned.address]
	causes := [guard.settled(guard.at([resource], path)) | some path in paths]
} else := guard.finding($"{message} because of a change to {concat(", ", names)}", [[planned]]) if {
	names := {path[0] | some path in paths}
	count(names) > 0
} else := guard.finding(message, [[planned]])

# METADATA
# description: Each change, by its address.
by_address[planned.address] := planned if some planned in input.changes

# METADATA
# description: True when a replacement has its successor created while the old resource is still there.
overlaps(planned) if {
	planned.creates_first
} else if {
	planned.retained
} else if {
	input.format == "cloudformation"
	not identity.deleted_first(planned.type)
}

# METADATA
# description: True for a value that is made from a resource which the deploy creates or replaces, and so is a new one.
renewed(value) if {
	walk(value, [_, inner])
	input.resources[inner["$unknown"].resource].action in {"create", "replace"}
}

# METADATA
# description: The entry of a deployed value.
before(planned, path) := array.concat([planned, "before"], path)
