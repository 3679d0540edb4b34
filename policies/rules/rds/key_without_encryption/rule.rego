# METADATA
# title: Encryption key cannot be used
# description: RDS refuses a key for storage that is not encrypted, and a key from another region.
# custom:
#   severity: error
#   types: [AWS::RDS::DBInstance, AWS::RDS::DBCluster, AWS::Neptune::DBCluster, AWS::DocDB::DBCluster]
#   remedy: Turn storage encryption on, and use a key in the database's own region.
#   basis: RDS API, CreateDBInstance; CloudFormation reference, AWS::RDS::DBInstance; cdk-preflight
package rules.rds.key_without_encryption

import data.guard
import data.guard.internal.link
import data.guard.internal.rds
import data.guard.internal.setting

deny contains found if some found in guard.violations

deny contains guard.finding("there is a key, and the storage is not encrypted", evidence) if {
	some type, unencrypted in link.present(_unencrypted)
	some database in guard.resources(type)
	rds.is_new_original(database)
	setting.omitted([database, "GlobalClusterIdentifier"])
	guard.value([database, "StorageEncrypted"]) in unencrypted
	not _is_custom(database)
	evidence := [setting.given([database, "KmsKeyId"]), [database, "StorageEncrypted"]]
}

# RDS Custom is always encrypted.
_is_custom(database) if startswith(rds.engine(database), "custom-")

# Aurora and DocumentDB may encrypt a cluster that does not say.
_unencrypted := {
	"AWS::DocDB::DBCluster": {false},
	"AWS::Neptune::DBCluster": {false, null},
	"AWS::RDS::DBCluster": {false},
	"AWS::RDS::DBInstance": {false, null},
}
