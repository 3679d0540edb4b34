aws_instance:
  type: AWS::EC2::Instance
  computed: [ebs_block_device, associate_public_ip_address, security_groups, launch_template.id, launch_template.name, primary_network_interface]
  standing: [root_block_device]
  arguments:
    ami: ImageId
    user_data: {to: UserData, as: base64}
    user_data_base64: {to: UserData, as: base64}
    vpc_security_group_ids: SecurityGroupIds
    private_ip: PrivateIpAddress
    placement_group: PlacementGroupName
    hibernation: HibernationOptions.Configured
    associate_public_ip_address: NetworkInterfaces.0.AssociatePublicIpAddress
    network_interface: NetworkInterfaces
    primary_network_interface: {to: ., arguments: {network_interface_id: NetworkInterfaces.0.NetworkInterfaceId}}
    ipv6_addresses: {wrap: Ipv6Address}
    credit_specification: {arguments: {cpu_credits: CPUCredits}}
    launch_template: {arguments: {id: LaunchTemplateId, name: LaunchTemplateName}}
    root_block_device: &volume
      to: BlockDeviceMappings
      within: Ebs
      arguments: {device_name: /DeviceName}
    ebs_block_device: *volume

aws_launch_template:
  type: AWS::EC2::LaunchTemplate
  attributes: {latest_version: LatestVersionNumber, default_version: DefaultVersionNumber}
  within: LaunchTemplateData
  arguments:
    name: /LaunchTemplateName
    description: /VersionDescription
    user_data: {as: base64}
    vpc_security_group_ids: SecurityGroupIds
    security_group_names: SecurityGroups
    # The state holds false and 0 for what was left out.
    disable_api_stop: {values: {false: ~}}
    disable_api_termination: {values: {false: ~}}
    license_specification: LicenseSpecifications
    network_interfaces:
      arguments:
        security_groups: Groups
        ipv4_address_count: {to: SecondaryPrivateIpAddressCount, values: {0: ~}}
        ipv4_addresses: {to: PrivateIpAddresses, wrap: PrivateIpAddress}
        ipv6_addresses: {wrap: Ipv6Address}
        ipv4_prefixes: {wrap: Ipv4Prefix}
        ipv6_prefixes: {wrap: Ipv6Prefix}

aws_launch_configuration:
  type: AWS::AutoScaling::LaunchConfiguration
  attributes: {name: Ref}
  computed: [root_block_device, ebs_block_device, associate_public_ip_address]
  arguments:
    name: LaunchConfigurationName
    user_data: {to: UserData, as: base64}
    user_data_base64: {to: UserData, as: base64}
    enable_monitoring: InstanceMonitoring
    root_block_device: {to: BlockDeviceMappings, within: Ebs}
    ebs_block_device:
      to: BlockDeviceMappings
      within: Ebs
      arguments: {device_name: /DeviceName, no_device: /NoDevice}

aws_autoscaling_group:
  type: AWS::AutoScaling::AutoScalingGroup
  attributes: {name: Ref, arn: AutoScalingGroupARN}
  computed: [launch_template.id, launch_template.name]
  arguments:
    name: AutoScalingGroupName
    launch_configuration: LaunchConfigurationName
    launch_template: {arguments: {id: LaunchTemplateId, name: LaunchTemplateName}}
    mixed_instances_policy: {arguments: {launch_template: {arguments: {override: Overrides}}}}
    load_balancers: LoadBalancerNames
    target_group_arns: TargetGroupARNs
    default_cooldown: Cooldown
    protect_from_scale_in: NewInstancesProtectedFromScaleIn
    tag: Tags
    tags: ~

aws_ebs_volume:
  type: AWS::EC2::Volume
  arguments: {type: VolumeType}

aws_volume_attachment:
  type: AWS::EC2::VolumeAttachment
  arguments: {device_name: Device}

aws_ebs_encryption_by_default:
  extras: {Enabled: New volumes in the region are encrypted.}
  arguments: {enabled: {to: Enabled, default: true}}

aws_key_pair:
  type: AWS::EC2::KeyPair
  attributes: {key_name: Ref}
  arguments: {public_key: PublicKeyMaterial, key_type: ~}
