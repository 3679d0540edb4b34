aws_kms_key:
  type: AWS::KMS::Key
  attributes: {key_id: Ref}
  computed: [policy]
  arguments:
    policy: KeyPolicy
    is_enabled: Enabled
    customer_master_key_spec: KeySpec
    deletion_window_in_days: PendingWindowInDays
    xks_key_id: {to: Origin, as: set, values: {true: EXTERNAL_KEY_STORE}}
    custom_key_store_id: {to: Origin, as: set, values: {true: AWS_CLOUDHSM}}

aws_kms_key_policy:
  parents: {KeyId: AWS::KMS::Key}
  arguments: {key_id: KeyId, policy: KeyPolicy}

aws_secretsmanager_secret:
  type: AWS::SecretsManager::Secret
  attributes: {arn: Ref}
  computed: [policy]
  extras: {Policy: The inline resource policy.}
  arguments:
    policy: {to: Policy, as: json}
    replica: ReplicaRegions

aws_secretsmanager_secret_policy:
  type: AWS::SecretsManager::ResourcePolicy
  parents: {SecretId: AWS::SecretsManager::Secret}
  arguments: {secret_arn: SecretId, policy: {to: ResourcePolicy, as: json}}

aws_secretsmanager_secret_version:
  parents: {SecretId: AWS::SecretsManager::Secret}
  arguments: {secret_id: SecretId, secret_string: SecretString}

aws_ssm_parameter:
  type: AWS::SSM::Parameter
  attributes: {name: Ref}
  computed: [value, insecure_value]
  arguments: {value: Value, insecure_value: Value}

aws_cloudtrail:
  type: AWS::CloudTrail::Trail
  attributes: {name: Ref, id: Arn}
  arguments:
    name: TrailName
    enable_logging: IsLogging
    cloud_watch_logs_group_arn: CloudWatchLogsLogGroupArn
    event_selector: {to: EventSelectors, arguments: {data_resource: DataResources}}
    insight_selector: InsightSelectors

aws_cloudwatch_log_group:
  type: AWS::Logs::LogGroup
  attributes: {name: Ref}
  arguments:
    name: LogGroupName
    retention_in_days: {values: {0: ~}}

aws_cloudwatch_log_delivery_source:
  type: AWS::Logs::DeliverySource
  attributes: {name: Ref}

aws_cognito_user_pool:
  type: AWS::Cognito::UserPool
  arguments: {name: UserPoolName, tags: UserPoolTags}

aws_cognito_identity_pool:
  type: AWS::Cognito::IdentityPool
  arguments: {tags: IdentityPoolTags, openid_connect_provider_arns: OpenIdConnectProviderARNs}
