# METADATA
# title: Availability Zone is not one of the region's
# description: EC2 refuses the resource.
# custom:
#   severity: error
#   types: [AWS::EC2::Instance, AWS::EC2::Subnet, AWS::EC2::Volume]
#   remedy: >-
#     Name a zone of the region that is deployed to, such as with Fn::GetAZs or aws_availability_zones, and give an
#     instance its subnet's.
#   basis: EC2 API, CreateSubnet, CreateVolume and RunInstances
package rules.ec2.zone_outside_region

import data.guard
import data.guard.aws

deny contains found if some found in guard.violations

deny contains guard.warning(guard.finding("the region is not known to have this zone", [entry])) if {
	some type in ["AWS::EC2::Instance", "AWS::EC2::Subnet", "AWS::EC2::Volume"]
	some resource in guard.resources(type)
	zone := resource.properties.AvailabilityZone
	is_string(zone)
	[[_, name]] := regex.find_all_string_submatch_n(`^([a-z-]+\d)[a-z]$`, zone, 1)
	name == object.get(resource, "region", name)
	zones := aws.region(name).zones
	zones != []
	not zone in zones
	entry := [resource, "AvailabilityZone"]
}
