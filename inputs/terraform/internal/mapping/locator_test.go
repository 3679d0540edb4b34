package mapping_test

import (
	"testing"

	"github.com/guard/guard/inputs/document"
)

func TestLocate(t *testing.T) {
	resources := project(
		"aws_instance.x", `{"ami": "a", "root_block_device": [{"volume_size": 8}], "ebs_block_device": [{"encrypted": false}]}`,
		"aws_launch_template.x", `{"vpc_security_group_ids": ["a", "b"], "user_data": "aGk="}`,
		"aws_security_group.x", `{"ingress": [{"cidr_blocks": ["a", "b"]}, {"from_port": 1, "ipv6_cidr_blocks": ["c"]}]}`,
		"aws_lb.x", `{"enable_http2": true, "access_logs": [{"enabled": false}]}`,
		"aws_lambda_function.x", `{"s3_key": "k", "environment": [{"variables": {"A": "1"}}]}`,
		"aws_db_instance.x", `{}`, "aws_s3_bucket.x", `{}`, "random_id.x", `{}`,
	)
	for _, test := range []struct {
		nativeType string
		property   document.Path
		want       string
	}{
		{"aws_instance", document.Path{"ImageId"}, "ami"},
		{"aws_instance", document.Path{"BlockDeviceMappings"}, "root_block_device"},
		{"aws_instance", document.Path{"BlockDeviceMappings", 0, "Ebs"}, "root_block_device.0"},
		{"aws_instance", document.Path{"BlockDeviceMappings", 0, "Ebs", "Encrypted"}, "root_block_device.0.encrypted"},
		{"aws_instance", document.Path{"BlockDeviceMappings", 1, "Ebs", "Encrypted"}, "ebs_block_device.0.encrypted"},
		{"aws_instance", document.Path{"MetadataOptions", "HttpTokens"}, "metadata_options.0.http_tokens"},
		{"aws_instance", document.Path{"LaunchTemplate", "LaunchTemplateName"}, "launch_template.0.name"},
		{"aws_instance", document.Path{"UserData"}, "user_data"},
		{"aws_launch_template", document.Path{"LaunchTemplateData"}, ""},
		{"aws_launch_template", document.Path{"LaunchTemplateData", "SecurityGroupIds", 1}, "vpc_security_group_ids.1"},
		{"aws_launch_template", document.Path{"LaunchTemplateData", "NetworkInterfaces", 0, "Groups"}, "network_interfaces.0.security_groups"},
		{"aws_security_group", document.Path{"SecurityGroupIngress", 1, "CidrIp"}, "ingress.0.cidr_blocks.1"},
		{"aws_security_group", document.Path{"SecurityGroupIngress", 2, "FromPort"}, "ingress.1.from_port"},
		{"aws_lb", document.Path{"LoadBalancerAttributes", 1, "Value"}, "access_logs.0.enabled"},
		{"aws_lambda_function", document.Path{"Environment", "Variables", "A"}, "environment.0.variables.A"},
		{"aws_lambda_function", document.Path{"Code"}, "s3_key"},
		{"aws_db_instance", document.Path{"MultiAZ"}, "multi_az"},
		{"aws_db_instance", document.Path{"PubliclyAccessible"}, "publicly_accessible"},
		{"aws_db_instance", document.Path{"EnableIAMDatabaseAuthentication"}, "iam_database_authentication_enabled"},
		{"aws_s3_bucket", document.Path{"VersioningConfiguration", "Status"}, "versioning.0.enabled"},
		{"random_id", document.Path{"keepers", "A"}, "keepers.A"},
	} {
		path := append(document.Path{"properties"}, test.property...)
		if got := resources[test.nativeType+".x"].Source.Locate(path).Name; got != test.want {
			t.Errorf("%s %s: got %q, want %q", test.nativeType, test.property, got, test.want)
		}
	}
}

func TestLocateGivesTheUsersOwnValue(t *testing.T) {
	resources := project(
		"aws_s3_bucket.canned", `{"bucket": "a", "acl": "public-read"}`,
		"aws_s3_bucket.granted", `{"bucket": "b"}`,
		"aws_s3_bucket_acl.granted", `{"bucket": "b", "access_control_policy": [{"grant": [{"grantee": [{"uri": "/global/AllUsers"}]}]}]}`,
	)
	written := func(name, property string) any {
		return resources["aws_s3_bucket."+name].Source.Locate(document.Path{"properties", property}).Written
	}
	expect(t, written("canned", "AccessControl"), `"public-read"`)
	expect(t, written("granted", "AccessControl"), `[{"grantee": [{"uri": "/global/AllUsers"}]}]`)
	expect(t, written("canned", "BucketName"), `null`)
}
