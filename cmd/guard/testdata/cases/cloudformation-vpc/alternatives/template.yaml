Parameters:
  Egress: {Type: String}
  WantCache: {Type: String}
  WantQueue: {Type: String}
Conditions:
  ByNat: !Equals [!Ref Egress, nat]
  ByTransit: !Not [!Condition ByNat]
  Cached: !Equals [!Ref WantCache, "true"]
  Queued: !Equals [!Ref WantQueue, "true"]
Resources:
  NatRoute:
    Type: AWS::EC2::Route
    Condition: ByNat
    Properties: {RouteTableId: rtb-1, DestinationCidrBlock: 0.0.0.0/0, NatGatewayId: nat-1}
  TransitRoute:
    Type: AWS::EC2::Route
    Condition: ByTransit
    Properties: {RouteTableId: rtb-1, DestinationCidrBlock: 0.0.0.0/0, TransitGatewayId: tgw-1}
  CacheSubnet:
    Type: AWS::EC2::Subnet
    Condition: Cached
    Properties: {VpcId: vpc-1, CidrBlock: 10.0.1.0/24}
  QueueSubnet:
    Type: AWS::EC2::Subnet
    Condition: Queued
    Properties: {VpcId: vpc-1, CidrBlock: 10.0.1.0/25}
