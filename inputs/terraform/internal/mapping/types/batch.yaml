aws_batch_compute_environment:
  type: AWS::Batch::ComputeEnvironment
  attributes: {arn: Ref}
  computed: [service_role, compute_resources.desired_vcpus, compute_resources.ec2_configuration, compute_resources.launch_template.version]
  arguments:
    name: ComputeEnvironmentName
    compute_resources:
      arguments:
        min_vcpus: MinvCpus
        max_vcpus: MaxvCpus
        desired_vcpus: DesiredvCpus
        instance_type: InstanceTypes

aws_batch_job_queue:
  type: AWS::Batch::JobQueue
  attributes: {arn: Ref}
  arguments:
    name: JobQueueName
    # The provider before version 6.
    compute_environments: {to: ComputeEnvironmentOrder, wrap: ComputeEnvironment}
    job_state_time_limit_action: JobStateTimeLimitActions
