aws_sqs_queue:
  type: AWS::SQS::Queue
  attributes: {url: Ref}
  computed: [policy]
  extras: {Policy: The inline queue policy.}
  arguments:
    name: QueueName
    policy: {to: Policy, as: json}
    max_message_size: MaximumMessageSize
    message_retention_seconds: MessageRetentionPeriod
    receive_wait_time_seconds: ReceiveMessageWaitTimeSeconds
    visibility_timeout_seconds: VisibilityTimeout

aws_sqs_queue_policy:
  type: AWS::SQS::QueueInlinePolicy
  parents: {Queue: AWS::SQS::Queue}
  arguments: {queue_url: Queue, policy: PolicyDocument}

aws_sns_topic:
  type: AWS::SNS::Topic
  attributes: {arn: Ref, name: TopicName}
  computed: [policy]
  extras: {Policy: The inline topic policy.}
  arguments:
    name: TopicName
    policy: {to: Policy, as: json}

aws_sns_topic_policy:
  type: AWS::SNS::TopicInlinePolicy
  parents: {TopicArn: AWS::SNS::Topic}
  arguments: {arn: TopicArn, policy: PolicyDocument}

aws_kinesis_stream:
  type: AWS::Kinesis::Stream
  attributes: {name: Ref, id: Arn}
  arguments:
    retention_period: RetentionPeriodHours
    encryption_type: {to: StreamEncryption.EncryptionType, values: {NONE: ~}}
    kms_key_id: StreamEncryption.KeyId

aws_msk_cluster:
  type: AWS::MSK::Cluster
  attributes: {arn: Ref}
  arguments:
    current_version: ~
    broker_node_group_info: {arguments: {connectivity_info: {arguments: {vpc_connectivity: ~}}}}
    client_authentication:
      arguments:
        unauthenticated: Unauthenticated.Enabled
        sasl: {arguments: {iam: Iam.Enabled, scram: Scram.Enabled}}
    logging_info: {arguments: {broker_logs: {arguments: {cloudwatch_logs: CloudWatchLogs}}}}
    encryption_info: {arguments: {encryption_at_rest_kms_key_arn: EncryptionAtRest.DataVolumeKMSKeyId}}

aws_mq_broker:
  type: AWS::AmazonMQ::Broker
  arguments: {user: Users}
