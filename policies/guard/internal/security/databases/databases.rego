# METADATA
# title: Helpers for the security rules about RDS
package guard.internal.security.databases

import data.guard
import data.guard.internal.security
import data.guard.internal.setting

# METADATA
# description: The doubts that an instance is neither in a cluster nor a replica. Undefined when it is one of those.
standalone(instance) := security.unset([instance], _followed)

_followed := ["DBClusterIdentifier", "SourceDBClusterIdentifier", "SourceDBInstanceIdentifier"]

# METADATA
# description: The doubts that an instance is standalone and not restored. Undefined when it inherits its settings.
new_instance(instance) := security.unset([instance], array.concat(_followed, [
	"DBClusterSnapshotIdentifier", "DBSnapshotIdentifier",
	"SourceDBInstanceAutomatedBackupsArn", "SourceDbiResourceId",
]))

# METADATA
# description: The doubts that an RDS, DocumentDB or Neptune cluster is neither a replica nor restored.
new_cluster(cluster) := security.unset([cluster], [
	"ReplicationSourceIdentifier", "SnapshotIdentifier",
	"SourceDBClusterIdentifier", "SourceDbClusterResourceId",
])

# METADATA
# description: The doubts that a cluster's engine is Aurora. Undefined when it is another.
aurora(cluster) := setting.doubts([engine]) if {
	engine := [cluster, "Engine"]
	security.may_match(guard.value(engine), `(?i)^aurora`)
}
