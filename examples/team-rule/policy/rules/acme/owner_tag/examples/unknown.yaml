Parameters:
  Stage: {Type: String}
Conditions:
  Live: !Equals [!Ref Stage, live]
Resources:
  OwnedWhenLive:
    Type: AWS::S3::Bucket
    Properties:
      Tags:
        - !If [Live, {Key: Owner, Value: payments}, !Ref AWS::NoValue]
