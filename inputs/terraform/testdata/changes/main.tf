variable "token" {
  sensitive = true
}

resource "terraform_data" "kept" {}

resource "terraform_data" "updated" {
  input = var.token
}

resource "terraform_data" "replaced" {
  triggers_replace = 2
}

resource "terraform_data" "renamed" {}

moved {
  from = terraform_data.old_name
  to   = terraform_data.renamed
}

removed {
  from = terraform_data.forgotten
  lifecycle {
    destroy = false
  }
}

output "token" {
  value     = base64encode(var.token)
  sensitive = true
}
