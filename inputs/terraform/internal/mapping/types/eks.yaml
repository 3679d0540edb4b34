aws_eks_cluster:
  type: AWS::EKS::Cluster
  attributes: {name: Ref, vpc_config.0.cluster_security_group_id: ClusterSecurityGroupId}
  extras: {ClusterSecurityGroupId: "The group that EKS made, once the cluster exists."}
  arguments:
    vpc_config:
      - to: ResourcesVpcConfig
      - {to: ., arguments: {cluster_security_group_id: ClusterSecurityGroupId}}
    enabled_cluster_log_types: {to: Logging.ClusterLogging.EnabledTypes, wrap: Type}
    certificate_authority: ~
    kubernetes_network_config: {arguments: {service_ipv6_cidr: ~}}

aws_eks_node_group:
  type: AWS::EKS::Nodegroup
  computed: [ami_type, disk_size, instance_types, version, release_version]
  standing: [launch_template.id, launch_template.name]
  arguments:
    node_group_name: NodegroupName
    node_role_arn: NodeRole
    subnet_ids: Subnets
    force_update_version: ForceUpdateEnabled
    remote_access: {arguments: {source_security_group_ids: SourceSecurityGroups}}
    taint: Taints

aws_eks_addon:
  type: AWS::EKS::Addon
  arguments:
    resolve_conflicts_on_create: ResolveConflicts
    pod_identity_association: PodIdentityAssociations

aws_eks_fargate_profile:
  type: AWS::EKS::FargateProfile
  arguments: {subnet_ids: Subnets, selector: Selectors}
