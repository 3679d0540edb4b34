# terraform plan accepts this. EKS refuses it, after the wait for the cluster.
provider "aws" {
  region = "eu-west-1"

  # These let the example be planned without an AWS account.
  skip_credentials_validation = true
  skip_requesting_account_id  = true
}

resource "aws_launch_template" "web" {
  name_prefix = "web-"

  metadata_options {
    http_tokens = "required"
  }
}

resource "aws_eks_node_group" "web" {
  cluster_name  = "shop"
  node_role_arn = "arn:aws:iam::111122223333:role/shop-nodes"
  subnet_ids    = ["subnet-0a1b2c3d4e5f60718"]
  disk_size     = 50

  launch_template {
    id      = aws_launch_template.web.id
    version = aws_launch_template.web.latest_version
  }

  scaling_config {
    min_size     = 1
    desired_size = 2
    max_size     = 3
  }
}
