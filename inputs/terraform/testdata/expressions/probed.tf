# Tests replace this file. A plan does not record locals, so it still matches.
locals {
  probed = local.known
}
