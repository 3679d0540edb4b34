# METADATA
# title: Machine has no way out to report that it is ready
# description: >-
#   Without a public address, a NAT gateway or endpoints, a signal never reaches CloudFormation and a node never joins
#   its cluster, so the deploy waits until it times out.
# custom:
#   severity: warning
#   types: [AWS::EC2::Instance, AWS::AutoScaling::AutoScalingGroup, AWS::EKS::Nodegroup]
#   remedy: Use subnets with a NAT gateway, give the machine a public address, or add VPC endpoints.
#   basis: CloudFormation guide, troubleshooting wait conditions; EKS guide, private clusters
#   yields: true
package rules.signal.no_route

import data.guard
import data.guard.internal.egress
import data.guard.internal.link
import data.guard.internal.probes

deny contains guard.finding("the machines get no public address, and have no other way out", evidence) if {
	# Without any gateway, the routing is probably made elsewhere.
	guard.resources("AWS::EC2::InternetGateway") != []
	not _may_have_other_way
	some type, key in link.present(_subnet_keys)
	some waiter in guard.resources(type)
	_is_awaited(waiter)
	subnets := probes.linked(waiter, lower(key), "AWS::EC2::Subnet")
	count(subnets) == count(array.flatten([waiter.properties[key]]))
	subnets != []
	every subnet in subnets {
		guard.value([subnet.resource, "MapPublicIpOnLaunch"]) in {null, false}
		egress.is_closed(subnet.resource)
	}
	evidence := [guard.settled([waiter, key])]
}

_subnet_keys := {
	"AWS::AutoScaling::AutoScalingGroup": "VPCZoneIdentifier",
	"AWS::EC2::Instance": "SubnetId",
	"AWS::EKS::Nodegroup": "Subnets",
}

_is_awaited(waiter) if waiter.attributes.CreationPolicy.ResourceSignal

_is_awaited(waiter) if {
	waiter.type == "AWS::EKS::Nodegroup"
	guard.value([waiter, "ScalingConfig", "DesiredSize"]) != 0
}

_may_have_other_way if {
	some type in ["AWS::EC2::EIP", "AWS::EC2::VPCEndpoint"]
	guard.resources(type) != []
} else if {
	some type in ["AWS::AutoScaling::LaunchConfiguration", "AWS::EC2::Instance", "AWS::EC2::LaunchTemplate"]
	some launch in guard.resources(type)
	regex.match(`(?i)proxy|AssociatePublicIpAddress":[^f]`, json.marshal(launch.properties))
}
