package main

import "fmt"

const image = "ami-0abc12345def67890"

// mixed is made of small services of twenty resources, two of which have a security fault.
func mixed(s *stack, size int) {
	for n := 0; len(s.resources) < size; n++ {
		vpc := s.vpc(n, fmt.Sprintf("10.%d.0.0/16", n%250))
		subnets := list{
			s.subnet(2*n, vpc, fmt.Sprintf("10.%d.0.0/20", n%250)).ref("id"),
			s.subnet(2*n+1, vpc, fmt.Sprintf("10.%d.16.0/20", n%250)).ref("id"),
		}
		front := s.firewall(2*n, vpc, 22, n%2 == 0).ref("id")
		back := s.firewall(2*n+1, vpc, 3306, n%2 == 1).ref("id")
		s.compute(n, subnets, front)
		s.storage(n, subnets, back)
	}
}

func (s *stack) vpc(n int, cidr string) reference {
	return s.add("vpc", "net", n, object{"cidr_block": cidr, "enable_dns_support": true}).
		as("EC2::VPC", object{"CidrBlock": cidr, "EnableDnsSupport": true}).tagged().ref("id")
}

func (s *stack) subnet(n int, vpc reference, cidr string) *resource {
	zone := region + string(rune('a'+n%2))
	return s.add("subnet", "zone", n, object{"vpc_id": vpc, "cidr_block": cidr, "availability_zone": zone}).
		as("EC2::Subnet", object{"VpcId": vpc, "CidrBlock": cidr, "AvailabilityZone": object{"Fn::Select": list{n % 2, object{"Fn::GetAZs": ""}}}}).tagged()
}

func (s *stack) firewall(n int, vpc reference, port int, open bool) *resource {
	from := "10.0.0.0/8"
	if open {
		from = "0.0.0.0/0"
	}
	return s.add("security_group", "firewall", n, object{
		"vpc_id": vpc, "description": "service",
		"ingress": block{"description": "clients", "protocol": "tcp", "from_port": port, "to_port": port, "cidr_blocks": list{from}},
	}).as("EC2::SecurityGroup", object{
		"VpcId": vpc, "GroupDescription": "service",
		"SecurityGroupIngress": list{object{"Description": "clients", "IpProtocol": "tcp", "FromPort": port, "ToPort": port, "CidrIp": from}},
	}).tagged()
}

func (s *stack) server(n int, subnet any, encrypted bool) *resource {
	return s.add("instance", "server", n, object{
		"ami": image, "instance_type": "m6i.large", "subnet_id": subnet,
		"metadata_options": block{"http_tokens": "required"}, "root_block_device": block{"encrypted": encrypted},
	}).as("EC2::Instance", object{
		"ImageId": image, "InstanceType": "m6i.large", "SubnetId": subnet, "MetadataOptions": object{"HttpTokens": "required"},
		"BlockDeviceMappings": list{object{"DeviceName": "/dev/sda1", "Ebs": object{"Encrypted": encrypted}}},
	}).tagged()
}

func (s *stack) queue(n int, encrypted bool) {
	s.add("sqs_queue", "queue", n, object{"sqs_managed_sse_enabled": encrypted, "visibility_timeout_seconds": 60}).
		as("SQS::Queue", object{"SqsManagedSseEnabled": encrypted, "VisibilityTimeout": 60}).tagged()
}

func statement(fields object) object {
	return object{"Version": "2012-10-17", "Statement": list{fields}}
}

// nodeRole adds a role and three policies for it.
func (s *stack) nodeRole(n int) *resource {
	trust := statement(object{"Effect": "Allow", "Principal": object{"Service": "ec2.amazonaws.com"}, "Action": "sts:AssumeRole"})
	role := s.add("iam_role", "role", n, object{"assume_role_policy": string(compact(trust))})
	var managed list
	for i, name := range []string{"AmazonEKSWorkerNodePolicy", "AmazonEC2ContainerRegistryReadOnly", "AmazonEKS_CNI_Policy"} {
		managed = append(managed, "arn:aws:iam::aws:policy/"+name)
		grant := statement(object{"Effect": "Allow", "Action": "sqs:SendMessage", "Resource": fmt.Sprintf("arn:aws:sqs:%s:111122223333:audit%d", region, i)})
		s.add("iam_role_policy_attachment", "grant", 3*n+i, object{"role": role.ref("name"), "policy_arn": managed[i]}).
			as("IAM::Policy", object{"Roles": list{role.ref("name")}, "PolicyName": fmt.Sprint("audit", i), "PolicyDocument": grant})
	}
	return role.as("IAM::Role", object{"AssumeRolePolicyDocument": trust, "ManagedPolicyArns": managed}).tagged()
}

func (s *stack) compute(n int, subnets list, firewall reference) {
	role := s.nodeRole(n)
	profile := s.add("iam_instance_profile", "profile", n, object{"role": role.ref("name")}).
		as("IAM::InstanceProfile", object{"Roles": list{role.ref("name")}}).ref("name")
	for i, subnet := range subnets {
		server := s.server(2*n+i, subnet, i == 1 || n%5 != 0)
		server.arguments["iam_instance_profile"], server.properties["IamInstanceProfile"] = profile, profile
		server.arguments["vpc_security_group_ids"], server.properties["SecurityGroupIds"] = list{firewall}, list{firewall}
	}
	tokens := "required"
	if n%5 == 1 {
		tokens = "optional"
	}
	launch := s.add("launch_template", "launch", n, object{"metadata_options": block{"http_tokens": tokens}}).
		as("EC2::LaunchTemplate", object{"LaunchTemplateData": object{"MetadataOptions": object{"HttpTokens": tokens}}})
	arn, version := role.get("arn", "Arn"), launch.get("latest_version", "LatestVersionNumber")
	s.add("eks_node_group", "nodes", n, object{
		"cluster_name": "shared", "node_role_arn": arn, "subnet_ids": subnets, "tags": object{"Owner": "platform"},
		"launch_template": block{"id": launch.ref("id"), "version": version}, "scaling_config": block{"min_size": 2, "desired_size": 2, "max_size": 6},
	}).as("EKS::Nodegroup", object{
		"ClusterName": "shared", "NodeRole": arn, "Subnets": subnets, "Tags": object{"Owner": "platform"},
		"LaunchTemplate": object{"Id": launch.ref("id"), "Version": version}, "ScalingConfig": object{"MinSize": 2, "DesiredSize": 2, "MaxSize": 6},
	})
}

func (s *stack) storage(n int, subnets list, firewall reference) {
	bucket := s.add("s3_bucket", "files", n, object{"bucket": fmt.Sprint("service-files-", n)}).
		as("S3::Bucket", object{"PublicAccessBlockConfiguration": object{
			"BlockPublicAcls": true, "BlockPublicPolicy": true, "IgnorePublicAcls": true, "RestrictPublicBuckets": true,
		}}).tagged()
	private := n%5 != 2
	access := object{"Effect": "Allow", "Principal": "*", "Action": "s3:*", "Resource": object{"Fn::Sub": "${" + bucket.logicalID() + ".Arn}/*"}}
	if private {
		access["Effect"], access["Condition"] = "Deny", object{"Bool": object{"aws:SecureTransport": "false"}}
	}
	s.add("s3_bucket_public_access_block", "access", n, object{
		"bucket": bucket.ref("id"), "block_public_acls": private, "block_public_policy": private, "ignore_public_acls": private, "restrict_public_buckets": private,
	}).as("S3::BucketPolicy", object{"Bucket": bucket.ref("id"), "PolicyDocument": statement(access)})

	placement := s.add("db_subnet_group", "placement", n, object{"subnet_ids": subnets}).
		as("RDS::DBSubnetGroup", object{"SubnetIds": subnets, "DBSubnetGroupDescription": "service"}).tagged().ref("name")
	exposed := n%5 == 3
	database := s.add("db_instance", "database", n, object{
		"engine": "mysql", "instance_class": "db.m6g.large", "allocated_storage": 100, "username": "service", "manage_master_user_password": true,
		"publicly_accessible": exposed, "storage_encrypted": !exposed, "backup_retention_period": 14,
		"db_subnet_group_name": placement, "vpc_security_group_ids": list{firewall},
	}).as("RDS::DBInstance", object{
		"Engine": "mysql", "DBInstanceClass": "db.m6g.large", "AllocatedStorage": "100", "MasterUsername": "service", "ManageMasterUserPassword": true,
		"PubliclyAccessible": exposed, "StorageEncrypted": !exposed, "BackupRetentionPeriod": 14,
		"DBSubnetGroupName": placement, "VPCSecurityGroups": list{firewall},
	}).tagged()
	database.attributes = object{"DeletionPolicy": "Snapshot", "UpdateReplacePolicy": "Snapshot"}
	s.queue(2*n, n%5 != 4)
	s.queue(2*n+1, true)
}
