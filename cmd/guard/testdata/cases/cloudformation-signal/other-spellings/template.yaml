Parameters:
  Zone: {Type: String}
  Sets: {Type: String, NoEcho: true, Default: "Quokka41 Wombat52"}
Resources:
  Trapped:
    Type: AWS::EC2::Instance
    CreationPolicy: {ResourceSignal: {}}
    Properties:
      UserData:
        Fn::Base64: !Sub |
          #!/bin/bash
          finish() { cfn-signal -e $? --stack=${AWS::StackId} --resource=Trapped --region=${AWS::Region}; }
          trap finish EXIT
          ping trapped.${Zone}
  Configured:
    Type: AWS::EC2::Instance
    CreationPolicy: {ResourceSignal: {}}
    Properties:
      UserData:
        Fn::Base64: !Sub |
          #cloud-config
          runcmd:
            - [systemctl, start, app]
            - cfn-signal -e $? --stack ${AWS::StackId} --resource Configured --region ${AWS::Region}
          write_files:
            - {path: /etc/app.conf, content: "peer=configured.${Zone}"}
  Declaring:
    Type: AWS::EC2::Instance
    CreationPolicy: {ResourceSignal: {}}
    Metadata:
      AWS::CloudFormation::Init:
        config:
          commands:
            name: {command: [hostname, !Sub "declaring.${Zone}"]}
    Properties:
      UserData:
        Fn::Base64: !Sub |
          #!/bin/bash
          echo "$(hostname -i) declaring.${Zone}" | sudo tee -a /etc/hosts
          cat >> /etc/hosts <<END
          127.0.0.1 declaring.${Zone}
          END
          cfn-init -s ${AWS::StackId} -r Declaring --region ${AWS::Region}
          cfn-signal -e $? --stack ${AWS::StackId} --resource Declaring --region ${AWS::Region} --id $(hostname)
  Names:
    Type: AWS::Route53::RecordSetGroup
    Properties:
      RecordSets:
        - {Name: !Sub "trapped.${Zone}", ResourceRecords: [!GetAtt Trapped.PrivateIp]}
        - {Name: !Sub "configured.${Zone}", ResourceRecords: [!GetAtt Configured.PrivateIp]}
        - {Name: !Sub "declaring.${Zone}", ResourceRecords: [!GetAtt Declaring.PrivateIp]}
  OneLine:
    Type: AWS::EC2::Instance
    CreationPolicy: {ResourceSignal: {}}
    Properties:
      UserData:
        Fn::Base64: !Sub >
          #!/bin/bash -e
          echo ${Zone};
          cfn-signal -e $? --stack ${AWS::StackId} --resource OneLine --region ${AWS::Region}
  Dozing:
    Type: AWS::EC2::Instance
    CreationPolicy: {ResourceSignal: {}}
    Properties:
      UserData:
        Fn::Base64: !Sub |
          <powershell>
          Start-Sleep -Seconds 200
          Start-Sleep -s 100
          Send-CFNResourceSignal -StackName ${AWS::StackName} -LogicalResourceId Dozing -Status SUCCESS
          </powershell>
  SecretSet:
    Type: AWS::EC2::Instance
    Metadata:
      AWS::CloudFormation::Init:
        configSets: {web: [config]}
        config: {packages: {yum: {nginx: []}}}
    Properties:
      UserData:
        Fn::Base64: !Sub |
          #!/bin/bash
          cfn-init -s ${AWS::StackId} -r SecretSet --region ${AWS::Region} -c ${Sets}
