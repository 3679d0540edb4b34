package rules.security.eks_public_endpoint_test

import data.guard.testing
import data.rules.security.eks_public_endpoint as rule

_verdict(properties) := verdict if {
	cluster := testing.resource("cluster", "AWS::EKS::Cluster", properties)
	verdict := testing.grounds(rule.deny) with input as testing.document([cluster])
}

test_omitted if {
	properties := {}
	_verdict(properties) == {"fail": {
		"cluster.ResourcesVpcConfig.EndpointPublicAccess",
		"cluster.ResourcesVpcConfig.PublicAccessCidrs",
	}}
}

test_open_range if {
	properties := {"ResourcesVpcConfig": {"PublicAccessCidrs": [testing.unknown, "0.0.0.0/0"]}}
	_verdict(properties) == {"fail": {
		"cluster.ResourcesVpcConfig.EndpointPublicAccess",
		"cluster.ResourcesVpcConfig.PublicAccessCidrs.1",
	}}
}

test_office_only if _verdict({"ResourcesVpcConfig": {"PublicAccessCidrs": ["203.0.113.0/24"]}}) == {}

test_private if _verdict({"ResourcesVpcConfig": {"EndpointPublicAccess": false}}) == {}

test_unknown_ranges if {
	object.keys(_verdict({"ResourcesVpcConfig": {"PublicAccessCidrs": testing.unknown}})) == {"unknown"}
}
