aws_iam_role:
  type: AWS::IAM::Role
  attributes: {name: Ref, unique_id: RoleId}
  computed: [inline_policy, managed_policy_arns]
  arguments:
    name: RoleName
    assume_role_policy: AssumeRolePolicyDocument
    inline_policy: {to: Policies, arguments: {name: PolicyName, policy: PolicyDocument}}

aws_iam_user:
  type: AWS::IAM::User
  attributes: {name: Ref}
  arguments: {name: UserName}

aws_iam_group:
  type: AWS::IAM::Group
  attributes: {name: Ref}
  arguments: {name: GroupName}

aws_iam_policy:
  type: AWS::IAM::ManagedPolicy
  attributes: {arn: Ref}
  arguments: {name: ManagedPolicyName, policy: PolicyDocument}

aws_iam_instance_profile:
  type: AWS::IAM::InstanceProfile
  attributes: {name: Ref}
  arguments: {name: InstanceProfileName, role: Roles.0}

aws_iam_access_key:
  type: AWS::IAM::AccessKey
  attributes: {secret: SecretAccessKey}
  arguments: {user: UserName}

aws_iam_role_policy:
  type: AWS::IAM::RolePolicy
  parents: {RoleName: AWS::IAM::Role}
  echo: {by: RoleName, type: AWS::IAM::Role, in: inline_policy}
  arguments: {role: RoleName, name: PolicyName, policy: PolicyDocument}

aws_iam_user_policy:
  type: AWS::IAM::UserPolicy
  parents: {UserName: AWS::IAM::User}
  arguments: {user: UserName, name: PolicyName, policy: PolicyDocument}

aws_iam_group_policy:
  type: AWS::IAM::GroupPolicy
  parents: {GroupName: AWS::IAM::Group}
  arguments: {group: GroupName, name: PolicyName, policy: PolicyDocument}

aws_iam_role_policy_attachment:
  parents: {RoleName: AWS::IAM::Role}
  arguments: {role: RoleName, policy_arn: ManagedPolicyArns.0}

aws_iam_user_policy_attachment:
  parents: {UserName: AWS::IAM::User}
  arguments: {user: UserName, policy_arn: ManagedPolicyArns.0}

aws_iam_group_policy_attachment:
  parents: {GroupName: AWS::IAM::Group}
  arguments: {group: GroupName, policy_arn: ManagedPolicyArns.0}

aws_iam_policy_attachment:
  parents: {Roles: AWS::IAM::Role, Users: AWS::IAM::User, Groups: AWS::IAM::Group}
  arguments: {roles: Roles, users: Users, groups: Groups, policy_arn: ManagedPolicyArns.0}

aws_iam_role_policy_attachments_exclusive:
  parents: {RoleName: AWS::IAM::Role}
  arguments: {role_name: RoleName, policy_arns: ManagedPolicyArns}

aws_iam_user_policy_attachments_exclusive:
  parents: {UserName: AWS::IAM::User}
  arguments: {user_name: UserName, policy_arns: ManagedPolicyArns}

aws_iam_group_policy_attachments_exclusive:
  parents: {GroupName: AWS::IAM::Group}
  arguments: {group_name: GroupName, policy_arns: ManagedPolicyArns}

aws_iam_openid_connect_provider:
  type: AWS::IAM::OIDCProvider
  attributes: {arn: Ref}
