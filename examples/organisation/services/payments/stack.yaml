Parameters:
  Image:
    Type: AWS::EC2::Image::Id
  Size:
    Type: String
    Default: m7i.large
Resources:
  Ledger:
    Type: AWS::EC2::Instance
    Properties:
      ImageId: !Ref Image
      InstanceType: !Ref Size
      Tags:
        - {Key: CostCentre, Value: "4100"}
