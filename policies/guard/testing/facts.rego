package guard.testing

# METADATA
# description: Something that a reader noticed about a resource. Its address is the resource's, for `blamed`.
fact(address, kind, details) := {"address": address, "resource": address, "kind": kind, "details": details}
