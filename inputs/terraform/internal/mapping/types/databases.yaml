aws_db_instance:
  type: AWS::RDS::DBInstance
  attributes: {identifier: Ref, id: DbiResourceId, arn: DBInstanceArn, address: Endpoint.Address, port: Endpoint.Port}
  arguments:
    identifier: DBInstanceIdentifier
    instance_class: DBInstanceClass
    username: MasterUsername
    password: MasterUserPassword
    publicly_accessible: {default: false}
    backup_retention_period: {default: 0}
    backup_window: PreferredBackupWindow
    maintenance_window: PreferredMaintenanceWindow
    parameter_group_name: DBParameterGroupName
    snapshot_identifier: DBSnapshotIdentifier
    replicate_source_db: SourceDBInstanceIdentifier
    restore_to_point_in_time:
      to: .
      arguments:
        source_db_instance_identifier: SourceDBInstanceIdentifier
        source_dbi_resource_id: SourceDbiResourceId
        source_db_instance_automated_backups_arn: SourceDBInstanceAutomatedBackupsArn
    vpc_security_group_ids: VPCSecurityGroups
    iam_database_authentication_enabled: EnableIAMDatabaseAuthentication
    enabled_cloudwatch_logs_exports: EnableCloudwatchLogsExports
    performance_insights_enabled: EnablePerformanceInsights
    ca_cert_identifier: CACertificateIdentifier
    master_user_secret_kms_key_id: MasterUserSecret.KmsKeyId
    master_user_secret: ~

aws_rds_cluster_instance:
  type: AWS::RDS::DBInstance
  attributes: {identifier: Ref, arn: DBInstanceArn}
  arguments:
    identifier: DBInstanceIdentifier
    cluster_identifier: DBClusterIdentifier
    instance_class: DBInstanceClass
    publicly_accessible: {default: false}
    performance_insights_enabled: EnablePerformanceInsights
    ca_cert_identifier: CACertificateIdentifier
    # These are the cluster's.
    kms_key_id: ~
    network_type: ~
    port: ~
    storage_encrypted: ~

aws_rds_cluster:
  type: AWS::RDS::DBCluster
  attributes: {cluster_identifier: Ref, arn: DBClusterArn, endpoint: Endpoint.Address}
  arguments:
    cluster_identifier: DBClusterIdentifier
    master_password: MasterUserPassword
    iam_database_authentication_enabled: EnableIAMDatabaseAuthentication
    enabled_cloudwatch_logs_exports: EnableCloudwatchLogsExports
    serverlessv2_scaling_configuration: ServerlessV2ScalingConfiguration
    restore_to_point_in_time:
      to: .
      arguments: {source_cluster_identifier: SourceDBClusterIdentifier, source_cluster_resource_id: SourceDbClusterResourceId}
    master_user_secret_kms_key_id: MasterUserSecret.KmsKeyId
    master_user_secret: ~

aws_db_subnet_group:
  type: AWS::RDS::DBSubnetGroup
  attributes: {name: Ref}
  arguments: {name: DBSubnetGroupName, description: DBSubnetGroupDescription}

aws_docdb_cluster:
  type: AWS::DocDB::DBCluster
  attributes: {cluster_identifier: Ref}
  arguments:
    cluster_identifier: DBClusterIdentifier
    master_password: MasterUserPassword
    enabled_cloudwatch_logs_exports: EnableCloudwatchLogsExports
    restore_to_point_in_time: {to: ., arguments: {source_cluster_identifier: SourceDBClusterIdentifier}}

aws_docdb_cluster_parameter_group:
  type: AWS::DocDB::DBClusterParameterGroup
  attributes: {name: Ref}
  arguments:
    parameter: {to: Parameters, by: name, pick: value}

aws_neptune_cluster:
  type: AWS::Neptune::DBCluster
  attributes: {cluster_identifier: Ref}
  arguments:
    cluster_identifier: DBClusterIdentifier
    kms_key_arn: KmsKeyId
    port: DBPort
    iam_database_authentication_enabled: IamAuthEnabled
    neptune_subnet_group_name: DBSubnetGroupName
    neptune_cluster_parameter_group_name: DBClusterParameterGroupName

aws_dms_replication_instance:
  type: AWS::DMS::ReplicationInstance
  attributes: {replication_instance_arn: Ref}
  arguments:
    replication_instance_id: ReplicationInstanceIdentifier
    replication_subnet_group_id: ReplicationSubnetGroupIdentifier
    kms_key_arn: KmsKeyId
    publicly_accessible: {default: false}

aws_redshift_cluster:
  type: AWS::Redshift::Cluster
  attributes: {cluster_identifier: Ref}
  arguments:
    database_name: DBName
    endpoint: ~
    master_password: MasterUserPassword
    # The provider before version 6.
    logging: {to: LoggingProperties, as: enabled}

aws_redshift_logging:
  parents: {ClusterIdentifier: AWS::Redshift::Cluster}
  within: LoggingProperties
  arguments:
    cluster_identifier: /ClusterIdentifier
    log_destination_type: {default: s3}
    bucket_name: BucketName
    s3_key_prefix: S3KeyPrefix
    log_exports: LogExports

aws_redshift_parameter_group:
  type: AWS::Redshift::ClusterParameterGroup
  attributes: {name: Ref}
  arguments:
    name: ParameterGroupName
    family: ParameterGroupFamily
    parameter: {to: Parameters, arguments: {name: ParameterName, value: ParameterValue}}

aws_dynamodb_table:
  type: AWS::DynamoDB::Table
  attributes: {name: Ref}
  extras: {Replicas: "Replicas in other regions, each with `Region` and `PointInTimeRecoverySpecification`."}
  arguments:
    name: TableName
    attribute: {to: AttributeDefinitions, arguments: {name: AttributeName, type: AttributeType}}
    read_capacity: {to: ProvisionedThroughput.ReadCapacityUnits, values: {0: ~}}
    write_capacity: {to: ProvisionedThroughput.WriteCapacityUnits, values: {0: ~}}
    stream_view_type: StreamSpecification.StreamViewType
    ttl: TimeToLiveSpecification
    point_in_time_recovery: {to: PointInTimeRecoverySpecification, arguments: {enabled: PointInTimeRecoveryEnabled}}
    server_side_encryption: {to: SSESpecification, arguments: {enabled: SSEEnabled, kms_key_arn: KMSMasterKeyId}}
    replica:
      to: Replicas
      arguments:
        region_name: Region
        point_in_time_recovery: PointInTimeRecoverySpecification.PointInTimeRecoveryEnabled
        deletion_protection_enabled: DeletionProtectionEnabled

aws_dax_cluster:
  type: AWS::DAX::Cluster
  arguments:
    server_side_encryption: {to: SSESpecification, arguments: {enabled: SSEEnabled}}
    iam_role_arn: IAMRoleARN

aws_elasticache_cluster:
  type: AWS::ElastiCache::CacheCluster
  attributes: {cluster_id: Ref}
  arguments:
    cluster_id: ClusterName
    node_type: CacheNodeType
    subnet_group_name: CacheSubnetGroupName
    parameter_group_name: CacheParameterGroupName
    security_group_ids: VpcSecurityGroupIds

aws_elasticache_replication_group:
  type: AWS::ElastiCache::ReplicationGroup
  attributes: {replication_group_id: Ref}
  arguments:
    description: ReplicationGroupDescription
    node_type: CacheNodeType
    subnet_group_name: CacheSubnetGroupName
    parameter_group_name: CacheParameterGroupName

aws_opensearch_domain:
  type: AWS::OpenSearchService::Domain
  attributes: {domain_name: Ref, endpoint: DomainEndpoint}
  computed: [access_policies]
  arguments:
    encrypt_at_rest: EncryptionAtRestOptions
    node_to_node_encryption: NodeToNodeEncryptionOptions
    domain_endpoint_options: {arguments: {enforce_https: {default: true}}}
    log_publishing_options:
      by: log_type
      arguments: {enabled: {default: true}, cloudwatch_log_group_arn: CloudWatchLogsLogGroupArn}

aws_elasticsearch_domain:
  like: aws_opensearch_domain
  type: AWS::Elasticsearch::Domain
  arguments: {cluster_config: ElasticsearchClusterConfig}

aws_opensearch_domain_policy:
  parents: {DomainName: AWS::OpenSearchService::Domain}
  arguments: {domain_name: DomainName, access_policies: AccessPolicies}

aws_elasticsearch_domain_policy:
  like: aws_opensearch_domain_policy
  parents: {DomainName: AWS::Elasticsearch::Domain}
