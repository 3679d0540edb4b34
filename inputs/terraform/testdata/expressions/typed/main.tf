variable "size" {
  type     = string
  default  = 20
  nullable = false
}

variable "names" {
  type = set(string)
}

variable "rules" {
  type = list(object({
    port  = number
    scope = optional(object({ name = optional(string, "all") }), {})
  }))
}

output "all" {
  value = { size = var.size, names = var.names, rules = var.rules, path = path.module }
}
