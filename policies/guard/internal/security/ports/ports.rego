# METADATA
# title: Helpers for the security rules about open ports
package guard.internal.security.ports

import data.guard.ingress
import data.guard.internal.setting

# METADATA
# description: The evidence for each ingress rule that opens, or may open, every port to the internet.
all_open := [_evidence(exposed, ingress.admits_all(exposed.rule)) | some exposed in ingress.open]

# METADATA
# description: The evidence for each ingress rule that opens one of these TCP ports to the internet, but not every port.
open(ports) := [_evidence(exposed, admitted) |
	some exposed in ingress.open
	admitted := ingress.admits(exposed.rule, "tcp", ports)
	not _surely_all(exposed.rule)
]

_surely_all(rule) if setting.doubts(ingress.admits_all(rule)) == []

_evidence(exposed, admitted) := array.concat([[exposed.owner], exposed.source], admitted)
