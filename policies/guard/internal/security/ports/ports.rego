# METADATA
# title: Helpers for the security rules about open ports
package guard.internal.security.ports

import data.guard.ingress
import data.guard.internal.security

# METADATA
# description: The evidence for each ingress rule that opens, or may open, every port to the internet.
all_open contains _evidence(exposed, _all(exposed.rule)) if some exposed in ingress.open

# METADATA
# description: The evidence for each ingress rule that opens one of these TCP ports to the internet, but not every port.
open(ports) := {_evidence(exposed, ingress.admits(exposed.rule, {"tcp"}, port, port)) |
	some exposed in ingress.open
	not _surely_all(exposed.rule)
	some port in ports
}

_all(rule) := ingress.admits(rule, {"tcp", "udp"}, 1, 65535)

_surely_all(rule) if security.doubts(_all(rule)) == []

_evidence(exposed, admitted) := array.concat([[exposed.owner], exposed.source], admitted)
