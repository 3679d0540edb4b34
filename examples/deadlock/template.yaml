# This stack hangs for twenty minutes and rolls back, although every reference in it is valid.
#
# Broker signals once it can reach its own DNS name. The record needs Broker's address,
# and CloudFormation creates it only after Broker has signalled.
AWSTemplateFormatVersion: "2010-09-09"

Parameters:
  Image:
    Type: AWS::EC2::Image::Id
  Subnet:
    Type: AWS::EC2::Subnet::Id
  Zone:
    Type: String
    Description: Name of a private hosted zone, without its final dot

Resources:
  Broker:
    Type: AWS::EC2::Instance
    CreationPolicy:
      ResourceSignal: {Timeout: PT20M}
    Properties:
      ImageId: !Ref Image
      InstanceType: t3.small
      SubnetId: !Ref Subnet
      MetadataOptions: {HttpTokens: required}
      UserData:
        Fn::Base64: !Sub |
          #!/bin/bash
          systemctl start broker
          until nc -z broker.${Zone} 9092; do sleep 5; done
          /opt/aws/bin/cfn-signal -e $? --stack ${AWS::StackName} --region ${AWS::Region} --resource Broker

  BrokerName:
    Type: AWS::Route53::RecordSet
    Properties:
      HostedZoneName: !Sub ${Zone}.
      Name: !Sub broker.${Zone}.
      Type: A
      TTL: 60
      ResourceRecords: [!GetAtt Broker.PrivateIp]
