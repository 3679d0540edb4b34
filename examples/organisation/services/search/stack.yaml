Parameters:
  Image:
    Type: AWS::EC2::Image::Id
  Size:
    Type: String
    Default: r7i.xlarge
Resources:
  Indexer:
    Type: AWS::EC2::Instance
    Properties:
      ImageId: !Ref Image
      InstanceType: !Ref Size
  OldIndex:
    Type: AWS::EC2::Volume
    Properties:
      AvailabilityZone: !GetAtt Indexer.AvailabilityZone
      Size: 200
      Encrypted: false
  # guard:waive security/logs-no-retention Queries are kept for ranking research
  Queries:
    Type: AWS::Logs::LogGroup
