# Types whose resources can be named.
#   name: the property in which a resource names itself; a plan's known `id` counts too
#   arn: the service, and what comes before the name in the ARN's last field
#   global: the name means the same in every region
things:
  AWS::ApiGatewayV2::Api: {}
  AWS::AutoScaling::LaunchConfiguration: {name: LaunchConfigurationName}
  AWS::Batch::ComputeEnvironment: {name: ComputeEnvironmentName, arn: "batch:compute-environment/"}
  AWS::DocDB::DBClusterParameterGroup: {name: Name}
  AWS::EC2::LaunchTemplate: {name: LaunchTemplateName}
  AWS::ECR::Repository: {name: RepositoryName, arn: "ecr:repository/"}
  AWS::EKS::Cluster: {name: Name, arn: "eks:cluster/"}
  AWS::Elasticsearch::Domain: {name: DomainName, arn: "es:domain/"}
  AWS::IAM::Group: {name: GroupName, arn: "iam:group/", global: true}
  AWS::IAM::InstanceProfile: {name: InstanceProfileName, arn: "iam:instance-profile/", global: true}
  AWS::IAM::ManagedPolicy: {name: ManagedPolicyName, arn: "iam:policy/", global: true}
  AWS::IAM::Role: {name: RoleName, arn: "iam:role/", global: true}
  AWS::IAM::User: {name: UserName, arn: "iam:user/", global: true}
  AWS::KMS::Key: {arn: "kms:key/"}
  AWS::Lambda::Function: {name: FunctionName, arn: "lambda:function:"}
  AWS::OpenSearchService::Domain: {name: DomainName, arn: "es:domain/"}
  AWS::RDS::DBCluster: {name: DBClusterIdentifier, arn: "rds:cluster:"}
  AWS::RDS::DBSubnetGroup: {name: DBSubnetGroupName}
  AWS::Redshift::Cluster: {name: ClusterIdentifier}
  AWS::Redshift::ClusterParameterGroup: {name: ParameterGroupName}
  AWS::S3::Bucket: {name: BucketName, arn: "s3:", global: true}
  AWS::SecretsManager::Secret: {name: Name, arn: "secretsmanager:secret:"}
  AWS::SNS::Topic: {name: TopicName, arn: "sns:"}
  AWS::SQS::Queue: {name: QueueName, arn: "sqs:"}

# Properties that hold a name or an ARN, and the types that they can name, the likeliest first.
# A path goes through lists without saying so.
uses:
  AWS::ApiGatewayV2::Route: {ApiId: AWS::ApiGatewayV2::Api}
  AWS::ApiGatewayV2::Stage: {ApiId: AWS::ApiGatewayV2::Api}
  AWS::AutoScaling::AutoScalingGroup:
    LaunchConfigurationName: AWS::AutoScaling::LaunchConfiguration
    LaunchTemplate.LaunchTemplateName: AWS::EC2::LaunchTemplate
    MixedInstancesPolicy.LaunchTemplate.LaunchTemplateSpecification.LaunchTemplateName: AWS::EC2::LaunchTemplate
    MixedInstancesPolicy.LaunchTemplate.Overrides.LaunchTemplateSpecification.LaunchTemplateName: AWS::EC2::LaunchTemplate
  AWS::AutoScaling::LaunchConfiguration: {IamInstanceProfile: AWS::IAM::InstanceProfile}
  AWS::Batch::ComputeEnvironment:
    ComputeResources.InstanceRole: AWS::IAM::InstanceProfile AWS::IAM::Role
    ComputeResources.LaunchTemplate.LaunchTemplateName: AWS::EC2::LaunchTemplate
    ComputeResources.LaunchTemplate.Overrides.LaunchTemplateName: AWS::EC2::LaunchTemplate
    ComputeResources.SpotIamFleetRole: AWS::IAM::Role
    ServiceRole: AWS::IAM::Role
  AWS::Batch::JobQueue: {ComputeEnvironmentOrder.ComputeEnvironment: AWS::Batch::ComputeEnvironment}
  AWS::DocDB::DBCluster: {DBClusterParameterGroupName: AWS::DocDB::DBClusterParameterGroup}
  AWS::EC2::Instance:
    IamInstanceProfile: AWS::IAM::InstanceProfile
    LaunchTemplate.LaunchTemplateName: AWS::EC2::LaunchTemplate
  AWS::EC2::LaunchTemplate:
    LaunchTemplateData.IamInstanceProfile.Arn: AWS::IAM::InstanceProfile
    LaunchTemplateData.IamInstanceProfile.Name: AWS::IAM::InstanceProfile
  AWS::EKS::Addon: {ClusterName: AWS::EKS::Cluster}
  AWS::EKS::Cluster: {RoleArn: AWS::IAM::Role}
  AWS::EKS::FargateProfile: {ClusterName: AWS::EKS::Cluster, PodExecutionRoleArn: AWS::IAM::Role}
  AWS::EKS::Nodegroup:
    ClusterName: AWS::EKS::Cluster
    LaunchTemplate.Name: AWS::EC2::LaunchTemplate
    NodeRole: AWS::IAM::Role AWS::IAM::InstanceProfile
  AWS::IAM::AccessKey: {UserName: AWS::IAM::User}
  AWS::IAM::Group: {ManagedPolicyArns: AWS::IAM::ManagedPolicy}
  AWS::IAM::GroupPolicy: {GroupName: AWS::IAM::Group}
  AWS::IAM::InstanceProfile: {Roles: AWS::IAM::Role}
  AWS::IAM::ManagedPolicy: {Groups: AWS::IAM::Group, Roles: AWS::IAM::Role, Users: AWS::IAM::User}
  AWS::IAM::Policy: {Groups: AWS::IAM::Group, Roles: AWS::IAM::Role, Users: AWS::IAM::User}
  AWS::IAM::Role: {ManagedPolicyArns: AWS::IAM::ManagedPolicy}
  AWS::IAM::RolePolicy: {RoleName: AWS::IAM::Role}
  AWS::IAM::User: {Groups: AWS::IAM::Group, ManagedPolicyArns: AWS::IAM::ManagedPolicy}
  AWS::IAM::UserPolicy: {UserName: AWS::IAM::User}
  AWS::Lambda::Function: {Role: AWS::IAM::Role}
  AWS::Lambda::Permission: {FunctionName: AWS::Lambda::Function}
  AWS::Lambda::Url: {TargetFunctionArn: AWS::Lambda::Function}
  AWS::RDS::DBCluster: {DBSubnetGroupName: AWS::RDS::DBSubnetGroup}
  AWS::RDS::DBInstance: {DBClusterIdentifier: AWS::RDS::DBCluster, DBSubnetGroupName: AWS::RDS::DBSubnetGroup}
  AWS::Redshift::Cluster: {ClusterParameterGroupName: AWS::Redshift::ClusterParameterGroup}
  AWS::S3::Bucket: {LoggingConfiguration.DestinationBucketName: AWS::S3::Bucket}
  AWS::S3::BucketPolicy: {Bucket: AWS::S3::Bucket}
  AWS::SecretsManager::ResourcePolicy: {SecretId: AWS::SecretsManager::Secret}
  AWS::SNS::TopicInlinePolicy: {TopicArn: AWS::SNS::Topic}
  AWS::SNS::TopicPolicy: {Topics: AWS::SNS::Topic}
  AWS::SQS::QueueInlinePolicy: {Queue: AWS::SQS::Queue}
  AWS::SQS::QueuePolicy: {Queues: AWS::SQS::Queue}
  aws_s3_bucket_logging: {LoggingConfiguration.DestinationBucketName: AWS::S3::Bucket}

# Attributes in a plan that hold the ID of something which comes with the resource.
exposes:
  aws_default_vpc: [main_route_table_id, default_route_table_id, default_security_group_id]
  aws_eks_cluster: [vpc_config.0.cluster_security_group_id]
  aws_instance: [primary_network_interface_id]
  aws_vpc: [main_route_table_id, default_route_table_id, default_security_group_id, default_network_acl_id]
  aws_vpc_peering_connection_accepter: [id]
