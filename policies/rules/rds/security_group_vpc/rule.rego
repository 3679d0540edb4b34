# METADATA
# title: Security group is in another VPC than the database
# description: RDS refuses the group. Without a subnet group, a database lands in the default VPC.
# custom:
#   severity: error
#   types: [AWS::RDS::DBInstance, AWS::RDS::DBCluster, AWS::DocDB::DBCluster, AWS::Neptune::DBCluster]
#   remedy: Give the database a subnet group in the VPC of its security groups.
#   basis: RDS API, CreateDBInstance; CloudFormation reference, AWS::RDS::DBInstance
package rules.rds.security_group_vpc

import data.guard
import data.guard.internal.link
import data.guard.internal.rds
import data.guard.internal.setting
import data.guard.internal.subnets

deny contains guard.finding("the security group is in another VPC than the subnet group", evidence) if {
	some groups in _group_lists
	some stray in subnets.stray_groups(groups, rds.subnet_list(groups[0]))
	evidence := array.concat(stray, [guard.settled([groups[0], "DBSubnetGroupName"])])
}

deny contains guard.finding("there is no subnet group, and the security group is not in the default VPC", evidence) if {
	some groups in _group_lists
	database := groups[0]
	guard.may_be_new(database)
	every key in ["DBSubnetGroupName", "SourceDBInstanceIdentifier", "SourceDBClusterIdentifier", "SourceDbiResourceId"] {
		setting.omitted([database, key])
	}
	evidence := array.concat(subnets.groups_outside_default(groups)[0], [[database, "DBSubnetGroupName"]])
}

_keys := {
	"AWS::DocDB::DBCluster": "VpcSecurityGroupIds",
	"AWS::Neptune::DBCluster": "VpcSecurityGroupIds",
	"AWS::RDS::DBCluster": "VpcSecurityGroupIds",
	"AWS::RDS::DBInstance": "VPCSecurityGroups",
}

_group_lists := [[database, key] |
	some type, key in link.present(_keys)
	some database in guard.resources(type)
	not rds.is_member(database)
]
