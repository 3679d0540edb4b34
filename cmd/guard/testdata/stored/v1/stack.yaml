Parameters:
  Stage: {Type: String}
Resources:
  Receipts:
    Type: AWS::S3::Bucket
  Small:
    Type: AWS::EC2::Subnet
    Properties: {VpcId: vpc-1, CidrBlock: 10.0.0.0/30}
  Admin:
    Type: AWS::EC2::SecurityGroup
    Properties:
      SecurityGroupIngress:
        - {IpProtocol: tcp, FromPort: 22, ToPort: 22, CidrIp: 0.0.0.0/0}
  Alerts:
    Type: AWS::SNS::Topic
    Properties: {TopicName: !Ref Missing}
