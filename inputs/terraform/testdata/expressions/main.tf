# Terraform gives local.known as an output. In the probe it is hidden in an unknown value,
# from which only the evaluator can recover it, so the two can be compared.
variable "sizes" {
  type    = map(object({ cpu = number, spot = optional(bool, true), note = optional(string) }))
  default = { a = { cpu = "2" }, b = { cpu = 4, spot = false } }
}

resource "terraform_data" "one" {}

resource "terraform_data" "counted" {
  count = 3
}

resource "terraform_data" "keyed" {
  for_each = toset(["a", "b.c"])
}

resource "terraform_data" "none" {
  count = 0
}

resource "terraform_data" "probe" {
  input = jsondecode(jsonencode({ id = terraform_data.one.id, it = local.probed }))
}

module "typed" {
  source   = "./typed"
  for_each = { x = null, y = 7 }
  size     = each.value
  names    = ["b", "a", "b"]
  rules    = [{ port = "80", extra = 1 }, { port = 443, scope = { name = null } }]
}

output "known" {
  value = local.known
}

locals {
  words = ["pear", "fig", "plum"]
  known = {
    arithmetic  = [1 + 2 * 3, 7 / 2, 7 % 4, -(3), "4" + 1, min(3, 1), max([4, 9]...), ceil(1.2), floor(1.8), abs(-2), pow(2, 5)]
    comparison  = [1 < 2, "a" == "a", null == null, "a" != null, [] == null, !true, true && false, false || true, "" == "x"]
    conditional = [true ? "a" : local.words[9], length(local.words) > 5 ? null : 1]
    variable    = var.sizes
    module      = { for key, typed in module.typed : key => typed.all }
    templates   = ["${1}", "n${1}${true}", "%{for i, w in local.words}${i}=${w}%{if i < 2},%{endif}%{endfor}", "$${x}"]
    heredoc     = <<-EOT
      first ${local.words[0]}
        second
    EOT
    loops = [
      [for w in local.words : upper(w) if w != "fig"],
      { for i, w in local.words : w => i },
      { for w in local.words : substr(w, 0, 1) => w... },
      [for k, v in toset(local.words) : "${k}${v}"],
    ]
    splats = [values(var.sizes)[*].cpu, "x"[*], null[*], [{ a = [1, 2] }][*].a[1]]
    errors = [
      try(local.words[5], "short"), try(var.sizes.c.cpu, var.sizes.a.cpu), try(lower(null), "null"), try(one(local.words), "many"),
      try(element([], 0), "empty"), try(coalesce(null, ""), "blank"), try(tonumber("x"), "text"), try("a${null}", "gap"),
      can(local.words[0]), can(regex("^z", "a")), try(slice(local.words, 2, 9), "past"), try(lookup(var.sizes, "z"), "absent"),
    ]
    lists = [
      concat(local.words, ["x"]), element(local.words, 4), slice(local.words, 1, 3), flatten([["a"], [["b"]], "c"]),
      compact(["a", "", null]), distinct(["a", "b", "a"]), reverse(local.words), sort(local.words), one([]), one(["a"]),
      contains(local.words, "fig"), contains(local.words, "kiwi"), coalescelist([], ["a"]), coalesce(null, "", "a"),
      range(3), chunklist(local.words, 2), setproduct(["a", "b"], [1, 2]), tolist(setunion(["b"], ["a", "b"])),
      tolist(setsubtract(local.words, ["fig"])), alltrue([true, false]), anytrue([false, true]), alltrue([]), length("héé"),
      index(local.words, "plum"), sum([1, 2.5]),
    ]
    maps = [
      merge({ a = 1 }, null, { a = 2, b = 3 }), keys(var.sizes), lookup({ a = "x" }, "b", "y"), zipmap(["a", "b"], [1, 2]),
      tomap({ a = "b" }), { (local.words[0]) = 1, "a.b" = 2 }, merge([{ a = 1 }, { b = 2 }]...),
    ]
    text = [
      format("%s-%03d-%v-%q%%", "a", 7, true, "q"), formatlist("%s:%s", local.words, "x"), join("/", local.words), split(",", "a,b"),
      replace("a-b", "-", "_"), replace("a12", "/[0-9]+/", "n"), trimspace(" a\n"), chomp("a\n"), indent(2, "a\nb"), title("a b"),
      trimprefix("ab", "a"), startswith("ab", "a"), endswith("ab", "a"), strcontains("abc", "b"), regexall("[a-z]", "a1b"),
      basename("a/b.txt"), dirname("a/b.txt"), tostring(5), tobool("true"), nonsensitive(sensitive("s")),
    ]
    encodings = [
      base64encode("é"), base64decode("aGk="), jsonencode({ b = [1, null], a = "<\"\n" }), jsondecode("{\"a\":[1.5]}"),
      yamldecode("a: [1, b, true]\nc: {d: yes, e: 'yes', f: 1.5}"), cidrsubnet("10.1.0.0/16", 4, 3), cidrsubnet("fd00::/48", 16, 258),
      cidrhost("10.1.0.0/16", 258), file("${path.module}/script.tftpl"), filebase64("script.tftpl"),
      templatefile("script.tftpl", { host = "db", ports = [1, 2] }),
    ]
  }
}
