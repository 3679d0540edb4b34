variable "subnet_id" {}

variable "group_id" {}

variable "key_name" {
  default = null
}

locals {
  monitoring = null
}

resource "aws_instance" "this" {
  ami                    = "ami-0123456789abcdef0"
  instance_type          = "t3.micro"
  subnet_id              = var.subnet_id
  vpc_security_group_ids = [var.group_id]
  key_name               = var.key_name
  monitoring             = local.monitoring
}
