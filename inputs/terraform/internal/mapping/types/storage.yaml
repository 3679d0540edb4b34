aws_s3_bucket:
  type: AWS::S3::Bucket
  attributes: {bucket: Ref, bucket_domain_name: DomainName, bucket_regional_domain_name: RegionalDomainName}
  computed: [policy, acl, grant]
  extras: {Policy: The inline bucket policy.}
  arguments:
    bucket: BucketName
    policy: {to: Policy, as: json}
    acl:
      to: AccessControl
      values:
        private: Private
        public-read: PublicRead
        public-read-write: PublicReadWrite
        authenticated-read: AuthenticatedRead
        aws-exec-read: AwsExecRead
        log-delivery-write: LogDeliveryWrite
    grant: {to: AccessControl, as: grants}
    acceleration_status: AccelerateConfiguration.AccelerationStatus
    versioning:
      to: VersioningConfiguration
      arguments: {enabled: {to: Status, values: {true: Enabled, false: ~}}}
    logging:
      to: LoggingConfiguration
      arguments: {target_bucket: DestinationBucketName, target_prefix: LogFilePrefix}
    server_side_encryption_configuration:
      to: BucketEncryption
      arguments:
        rule:
          to: ServerSideEncryptionConfiguration
          arguments:
            apply_server_side_encryption_by_default:
              to: ServerSideEncryptionByDefault
              arguments: {kms_master_key_id: KMSMasterKeyID}
    object_lock_configuration: ~
    replication_configuration: ~

aws_s3_bucket_policy:
  type: AWS::S3::BucketPolicy
  parents: {Bucket: AWS::S3::Bucket}
  arguments: {policy: PolicyDocument}

aws_s3_bucket_acl:
  parents: {Bucket: AWS::S3::Bucket}
  computed: [access_control_policy]
  arguments:
    bucket: Bucket
    acl:
      to: AccessControl
      values:
        private: Private
        public-read: PublicRead
        public-read-write: PublicReadWrite
        authenticated-read: AuthenticatedRead
        aws-exec-read: AwsExecRead
        bucket-owner-read: BucketOwnerRead
        bucket-owner-full-control: BucketOwnerFullControl
        log-delivery-write: LogDeliveryWrite
    access_control_policy: {to: ., arguments: {grant: {to: AccessControl, as: grants}}}

aws_s3_bucket_versioning:
  parents: {Bucket: AWS::S3::Bucket}
  arguments: {bucket: Bucket, versioning_configuration: VersioningConfiguration}

aws_s3_bucket_logging:
  parents: {Bucket: AWS::S3::Bucket}
  within: LoggingConfiguration
  arguments: {bucket: /Bucket, target_bucket: DestinationBucketName, target_prefix: LogFilePrefix}

aws_s3_bucket_public_access_block:
  parents: {Bucket: AWS::S3::Bucket}
  within: PublicAccessBlockConfiguration
  arguments:
    bucket: /Bucket
    block_public_acls: {default: false}
    block_public_policy: {default: false}
    ignore_public_acls: {default: false}
    restrict_public_buckets: {default: false}

aws_s3_bucket_server_side_encryption_configuration:
  parents: {Bucket: AWS::S3::Bucket}
  arguments:
    bucket: Bucket
    rule:
      to: BucketEncryption.ServerSideEncryptionConfiguration
      arguments:
        blocked_encryption_types: BlockedEncryptionTypes.EncryptionType
        apply_server_side_encryption_by_default:
          to: ServerSideEncryptionByDefault
          arguments: {kms_master_key_id: KMSMasterKeyID}

aws_s3_bucket_ownership_controls:
  parents: {Bucket: AWS::S3::Bucket}
  arguments: {bucket: Bucket, rule: OwnershipControls.Rules}

aws_efs_file_system:
  type: AWS::EFS::FileSystem
  arguments: {tags: FileSystemTags, lifecycle_policy: LifecyclePolicies}

aws_fsx_lustre_file_system:
  type: AWS::FSx::FileSystem

aws_fsx_ontap_file_system:
  type: AWS::FSx::FileSystem

aws_fsx_openzfs_file_system:
  type: AWS::FSx::FileSystem

aws_fsx_windows_file_system:
  type: AWS::FSx::FileSystem

aws_backup_vault:
  type: AWS::Backup::BackupVault
  attributes: {name: Ref, arn: BackupVaultArn}
  arguments: {name: BackupVaultName, kms_key_arn: EncryptionKeyArn, tags: BackupVaultTags}

aws_ecr_repository:
  type: AWS::ECR::Repository
  attributes: {name: Ref, repository_url: RepositoryUri}
  arguments: {name: RepositoryName, force_delete: EmptyOnDelete, image_tag_mutability_exclusion_filter: ~}

aws_ecr_repository_policy:
  parents: {RepositoryName: AWS::ECR::Repository}
  arguments: {repository: RepositoryName, policy: RepositoryPolicyText}

aws_ecr_registry_scanning_configuration:
  type: AWS::ECR::RegistryScanningConfiguration
  arguments:
    rule: {to: Rules, arguments: {repository_filter: RepositoryFilters}}
