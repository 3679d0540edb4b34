variable "password" {
  sensitive = true
}

variable "far" {
  default = { region = "us-east-2" }
}

locals {
  owner = { Owner = "shop" }
  ports = [443, 22]
}

provider "aws" {
  region                      = "eu-west-1"
  secret_key                  = "made-up-provider-key"
  access_key                  = "test"
  skip_credentials_validation = true
  skip_requesting_account_id  = true
  skip_metadata_api_check     = true
  default_tags {
    tags = local.owner
  }
}

provider "aws" {
  alias                       = "far"
  region                      = var.far.region
  skip_credentials_validation = true
  skip_requesting_account_id  = true
  skip_metadata_api_check     = true
  default_tags {
    tags = { Site = "far" }
  }
}

module "network" {
  source = "./network"
}

module "pool" {
  source     = "./pool"
  for_each   = { "a.b" = 0, c = 1 }
  subnet_id  = module.network.subnet_ids[each.value]
  group_id   = module.network.group_id
  depends_on = [aws_iam_role.far]
}

resource "aws_iam_role" "far" {
  provider           = aws.far
  assume_role_policy = data.aws_iam_policy_document.read_now.json
  tags               = { Empty = "" }
}

data "aws_iam_policy_document" "read_now" {
  statement {
    actions = ["sts:AssumeRole"]
  }
}

data "aws_iam_policy_document" "read_later" {
  statement {
    actions   = ["s3:GetObject"]
    resources = ["${aws_s3_bucket.logs.arn}/*"]
  }
}

resource "aws_s3_bucket" "logs" {
  tags = { Role = aws_iam_role.far.id, Size = 3 }
}

resource "aws_s3_bucket_policy" "logs" {
  bucket = aws_s3_bucket.logs.id
  policy = data.aws_iam_policy_document.read_later.json
}

resource "aws_iam_policy" "read" {
  policy = jsonencode({
    Statement = [{ Effect = "Allow", Action = "*", Resource = "${aws_s3_bucket.logs.arn}/*" }]
  })
}

resource "aws_security_group" "web" {
  vpc_id = module.network.vpc_id

  ingress {
    protocol        = "tcp"
    from_port       = 8080
    to_port         = 8080
    security_groups = [module.network.group_id]
  }

  dynamic "ingress" {
    for_each = local.ports
    iterator = port
    content {
      protocol    = "tcp"
      from_port   = port.value
      to_port     = port.value
      cidr_blocks = ["0.0.0.0/0"]
    }
  }
}

resource "aws_launch_template" "web" {
  user_data = base64encode("#!/bin/sh\nlogin ${var.password} ${aws_s3_bucket.logs.id}\n")

  block_device_mappings {
    device_name = "/dev/xvdb"
    ebs {
      kms_key_id = aws_kms_key.b.arn
    }
  }

  block_device_mappings {
    device_name = "/dev/xvda"
    ebs {
      kms_key_id = aws_kms_key.a.arn
    }
  }
}

resource "aws_kms_key" "a" {}

resource "aws_kms_key" "b" {}

resource "aws_lambda_function" "notify" {
  function_name = "notify"
  role          = aws_iam_role.far.arn
  package_type  = "Image"
  image_uri     = "example/notify"
  environment {
    variables = {
      GIVEN   = var.password
      URL     = "db://app:${var.password}@db"
      HASHED  = sha1(var.password)
      WRITTEN = "made-up-literal"
    }
  }
}
