heat_template_version: 2013-05-23
resources:
  launch:
    type: AWS::AutoScaling::LaunchConfiguration
    properties: {ImageId: fedora, InstanceType: m1.small}
  bucket: {type: AWS::S3::Bucket}
  database:
    type: AWS::RDS::DBInstance
    properties: {MasterUsername: shop, MasterUserPassword: Plum-Orchard-73}
  server:
    type: AWS::EC2::Instance
    depends_on: server
    properties:
      ImageId: fedora
      UserData: |
        #!/bin/sh
        export DB_PASSWORD=Quince-Harbour-19
