provider "aws" {
  region                      = "eu-west-1"
  skip_credentials_validation = true
  skip_requesting_account_id  = true
  skip_metadata_api_check     = true
}

variable "pinned" {
  default = false
}

variable "token" {
  sensitive = true
}

resource "aws_security_group" "jobs" {}

locals {
  pool = { subnets = ["subnet-0a1b2c3d"], groups = [aws_security_group.jobs.id], min = 4, max = 2, token = var.token }
}

resource "aws_batch_compute_environment" "jobs" {
  type = "MANAGED"

  dynamic "compute_resources" {
    for_each = can(local.pool.groups) ? [local.pool] : []
    content {
      type               = "FARGATE"
      max_vcpus          = 8
      ec2_key_pair       = compute_resources.value.token
      subnets            = compute_resources.value.subnets
      security_group_ids = compute_resources.value.groups
    }
  }
}

resource "aws_batch_job_queue" "jobs" {
  name     = "jobs"
  state    = "ENABLED"
  priority = 1

  dynamic "compute_environment_order" {
    for_each = compact([aws_batch_compute_environment.jobs.arn])
    content {
      order               = 1
      compute_environment = compute_environment_order.value
    }
  }
}

resource "aws_eks_cluster" "shop" {
  name     = "shop"
  version  = "1.33"
  role_arn = "arn:aws:iam::111122223333:role/cluster"

  vpc_config {
    subnet_ids = ["subnet-0a1b2c3d", "subnet-0e5f6a7b"]
  }
}

resource "terraform_data" "ready" {
  input = { cluster = aws_eks_cluster.shop.id }
}

resource "aws_eks_node_group" "relayed" {
  cluster_name  = terraform_data.ready.output["cluster"]
  node_role_arn = "arn:aws:iam::111122223333:role/node"
  subnet_ids    = local.pool.subnets
  ami_type      = "AL2_x86_64"

  scaling_config {
    min_size     = try(local.pool, {}).min
    desired_size = try(local.pool, {}).min
    max_size     = try(local.pool, {}).max
  }
}

resource "aws_launch_template" "custom" {
  image_id  = "ami-0a1b2c3d"
  user_data = base64encode("#!/bin/bash\nnodeadm init")
}

resource "aws_eks_node_group" "custom" {
  cluster_name  = aws_eks_cluster.shop.name
  node_role_arn = "arn:aws:iam::111122223333:role/node"
  subnet_ids    = local.pool.subnets
  version       = var.pinned ? aws_eks_cluster.shop.platform_version : null

  launch_template {
    id      = aws_launch_template.custom.id
    version = aws_launch_template.custom.latest_version
  }

  scaling_config {
    min_size     = 1
    desired_size = 1
    max_size     = 1
  }
}

resource "aws_vpc" "closed" {
  cidr_block = "10.0.0.0/16"
}

resource "aws_subnet" "closed" {
  vpc_id     = aws_vpc.closed.id
  cidr_block = "10.0.0.0/24"
}

resource "aws_network_interface" "build" {
  subnet_id = aws_subnet.closed.id
}

resource "aws_instance" "build" {
  ami           = "ami-0a1b2c3d"
  instance_type = "t3.micro"

  primary_network_interface {
    network_interface_id = aws_network_interface.build.id
  }
}

resource "aws_eip" "build" {
  instance = aws_instance.build.id
}
