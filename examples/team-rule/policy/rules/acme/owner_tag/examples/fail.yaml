Resources:
  Unowned:
    Type: AWS::S3::Bucket
    Properties:
      VersioningConfiguration: {Status: Enabled}
      Tags:
        - {Key: Team, Value: payments}
