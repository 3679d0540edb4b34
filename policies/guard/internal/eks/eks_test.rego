# METADATA
# title: Documents for the tests of node group rules
package guard.internal.eks_test

import data.guard.internal.eks
import data.guard.testing

group(properties) := testing.resource("group", "AWS::EKS::Nodegroup", properties)

template(settings) := testing.resource("template", "AWS::EC2::LaunchTemplate", {"LaunchTemplateData": settings})

uses_template := {"LaunchTemplate": {"Id": testing.ref("template")}}

in_cluster := {"ClusterName": testing.ref("cluster")}

cluster(properties) := testing.resource("cluster", "AWS::EKS::Cluster", properties)

pair(properties, settings) := testing.document([group(object.union(uses_template, properties)), template(settings)])

clustered(properties, version, action) := testing.document([
	object.union(group(object.union(in_cluster, properties)), {"action": action}),
	cluster({"Version": version}),
])

with_role(properties, others) := testing.document(array.concat(others, [
	group(object.union(in_cluster, {"NodeRole": testing.attribute("role", "Arn")})),
	testing.resource("role", "AWS::IAM::Role", properties),
]))

managed(names) := {"ManagedPolicyArns": [$"arn:aws-cn:iam::aws:policy/{name}" | some name in names]}

archive := "Content-Type: multipart/mixed; boundary=B\n\n--B\nContent-Type: text/plain\n\nx\n--B--\n"

test_template_by_name if {
	named := group({"LaunchTemplate": {"Name": testing.ref("template")}})
	eks.template(named).address == "template" with input as testing.document([named, template({})])
}

test_versions_compare_by_number if eks.minor_version("1.9") < eks.minor_version("1.30.2-20240703")

test_malformed_versions if {
	every version in ["", "latest", "1", "1.x", "01.2", "1.99999999999999999999", 7, null, testing.unknown] {
		not eks.minor_version(version)
	}
}
