Parameters:
  Key: {Type: String}
Conditions:
  HasKey: !Not [!Equals [!Ref Key, ""]]
Resources:
  FindsTheTool:
    Type: AWS::EC2::Instance
    CreationPolicy: {ResourceSignal: {Count: 1}}
    Properties:
      UserData:
        Fn::Base64: !Sub |
          #!/bin/bash
          $(which cfn-signal) --stack ${AWS::StackName} --region ${AWS::Region} --resource FindsTheTool
  StartsItself:
    Type: AWS::EC2::Instance
    Metadata:
      AWS::CloudFormation::Init:
        config:
          commands:
            again:
              command: !Sub cfn-init --stack ${AWS::StackName} --region ${AWS::Region} --resource StartsItself
  Peer:
    Type: AWS::EC2::Instance
    CreationPolicy: {ResourceSignal: {Count: 1}}
    Properties:
      UserData:
        Fn::Base64: !Sub |
          #!/bin/bash
          cat > /etc/app.yaml <<END
          database:
            hostname: peer.example.com
          END
          cfn-signal --stack ${AWS::StackName} --region ${AWS::Region} --resource Peer
  PeerName:
    Type: AWS::Route53::RecordSet
    Properties: {Name: peer.example.com, ResourceRecords: [!GetAtt Peer.PrivateIp]}
  Named:
    Type: AWS::EC2::Instance
    CreationPolicy: {ResourceSignal: {Count: 1}}
    Properties:
      UserData:
        Fn::Base64: !Sub |
          #cloud-config
          fqdn: named.example.com
          runcmd:
            - cfn-signal --stack ${AWS::StackName} --region ${AWS::Region} --resource Named
  NamedName:
    Type: AWS::Route53::RecordSet
    Properties: {Name: named.example.com, ResourceRecords: [!GetAtt Named.PrivateIp]}
  Unawaited:
    Type: AWS::EC2::Instance
    Properties:
      UserData:
        Fn::Base64: !Sub |
          #!/bin/bash
          cfn-init --stack ${AWS::StackName} --region ${AWS::Region} --resource Unawaited
  OnlyTagged:
    Type: AWS::ElasticLoadBalancing::LoadBalancer
    Properties:
      Tags: [{Key: Bastion, Value: !Ref Unawaited}]
  Ordered:
    Type: AWS::ElasticLoadBalancingV2::LoadBalancer
    DependsOn: Unawaited
  TwoStages:
    Type: AWS::EC2::Instance
    CreationPolicy: {ResourceSignal: {Timeout: PT1H}}
    Properties:
      UserData:
        Fn::Base64: !Sub |
          #!/bin/bash
          sleep 20m
          cfn-signal --stack ${AWS::StackName} --region ${AWS::Region} --resource TwoStages
          sleep 10m
          cfn-signal '${ShortHandle}'
          cfn-signal '${LongHandle}'
  ShortHandle: {Type: AWS::CloudFormation::WaitConditionHandle}
  LongHandle: {Type: AWS::CloudFormation::WaitConditionHandle}
  Short:
    Type: AWS::CloudFormation::WaitCondition
    DependsOn: TwoStages
    Properties: {Handle: !Ref ShortHandle, Timeout: 600}
  Long:
    Type: AWS::CloudFormation::WaitCondition
    DependsOn: TwoStages
    Properties: {Handle: !Ref LongHandle, Timeout: 900}
  UnusedHandle: {Type: AWS::CloudFormation::WaitConditionHandle}
  Forgotten:
    Type: AWS::CloudFormation::WaitCondition
    Properties: {Handle: !Ref UnusedHandle, Timeout: 600}
  Unrelated:
    Type: AWS::EC2::Instance
    Properties:
      KeyName: !If [HasKey, !Ref Key, default]
