aws_ecs_task_definition:
  type: AWS::ECS::TaskDefinition
  attributes: {arn: Ref, id: Family}
  arguments:
    container_definitions: {as: json}
    volume:
      to: Volumes
      arguments:
        s3files_volume_configuration: S3FilesVolumeConfiguration
        host_path: Host.SourcePath
        efs_volume_configuration: {arguments: {file_system_id: FilesystemId}}

aws_ecs_service:
  type: AWS::ECS::Service
  arguments:
    name: ServiceName
    iam_role: Role
    force_new_deployment: ForceNewDeployment.EnableForceNewDeployment
    load_balancer: LoadBalancers
    network_configuration:
      to: NetworkConfiguration.AwsvpcConfiguration
      arguments: {assign_public_ip: {values: {true: ENABLED, false: DISABLED}}}

aws_lambda_function:
  type: AWS::Lambda::Function
  attributes: {function_name: Ref}
  arguments:
    s3_bucket: Code.S3Bucket
    s3_key: Code.S3Key
    s3_object_version: Code.S3ObjectVersion
    image_uri: Code.ImageUri
    reserved_concurrent_executions: {values: {-1: ~}}
    file_system_config: FileSystemConfigs

aws_lambda_permission:
  type: AWS::Lambda::Permission

aws_lambda_function_url:
  type: AWS::Lambda::Url
  arguments: {function_name: TargetFunctionArn, authorization_type: AuthType}

aws_codebuild_project:
  type: AWS::CodeBuild::Project
  attributes: {name: Ref, id: Arn}
  arguments:
    build_timeout: TimeoutInMinutes
    queued_timeout: QueuedTimeoutInMinutes
    project_visibility: Visibility
    source: {arguments: {buildspec: BuildSpec}}
    secondary_sources: {arguments: {buildspec: BuildSpec}}
    logs_config: {arguments: {cloudwatch_logs: CloudWatchLogs}}
    environment: {arguments: {environment_variable: EnvironmentVariables}}
