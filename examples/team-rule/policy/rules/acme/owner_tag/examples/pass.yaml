Resources:
  Owned:
    Type: AWS::S3::Bucket
    Properties:
      VersioningConfiguration: {Status: Enabled}
      Tags:
        - {Key: Owner, Value: payments}
