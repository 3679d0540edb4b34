package mapping_test

import (
	"testing"

	"github.com/guard/guard/inputs/document"
	"github.com/guard/guard/inputs/terraform/internal/mapping"
)

func TestFolding(t *testing.T) {
	const enabled = `{"VersioningConfiguration": {"Status": "Enabled"}, "BucketName": "b"}`
	for name, test := range map[string]struct{ bucket, want, configures string }{
		"by reference":        {`"?aws_s3_bucket.b#id"`, enabled, ""},
		"by name":             {`"b"`, enabled, ""},
		"through a satellite": {`"?aws_s3_bucket_ownership_controls.o#id"`, enabled, ""},
		"outside the input":   {`"elsewhere"`, `{"BucketName": "b"}`, "AWS::S3::Bucket"},
		"untraced":            {`"?"`, `{"VersioningConfiguration": "??", "BucketName": "b"}`, "AWS::S3::Bucket"},
		"among others":        {`"?aws_s3_bucket.other*"`, `{"BucketName": "b"}`, "AWS::S3::Bucket"},
		"through itself":      {`"?aws_s3_bucket_versioning.v#id"`, `{"BucketName": "b"}`, "AWS::S3::Bucket"},
	} {
		t.Run(name, func(t *testing.T) {
			resources := project("aws_s3_bucket.b", `{"bucket": "b"}`, "aws_s3_bucket_ownership_controls.o", `{"bucket": "b"}`,
				"aws_s3_bucket_versioning.v", `{"bucket": `+test.bucket+`, "versioning_configuration": [{"status": "Enabled"}]}`)
			expect(t, resources["aws_s3_bucket.b"].Properties, test.want)
			if got := resources["aws_s3_bucket_versioning.v"].Configures; got != test.configures {
				t.Errorf("configures %q", got)
			}
		})
	}
}

func TestAttachmentsAreAppended(t *testing.T) {
	resources := project("aws_iam_role.r", `{"name": "r", "managed_policy_arns": ["own"]}`, "aws_iam_user.u", `{"name": "u"}`,
		"aws_iam_policy_attachment.a", `{"roles": ["r"], "users": ["u"], "policy_arn": "shared"}`,
		"aws_iam_role_policy_attachment.b", `{"role": "r", "policy_arn": "single"}`,
		"aws_iam_role_policy_attachment.c", `{"role": "?", "policy_arn": "untraced"}`)
	role := resources["aws_iam_role.r"]
	expect(t, role.Properties, `{"RoleName": "r", "ManagedPolicyArns": ["own", "shared", "single", "??"]}`)
	expect(t, role.Attributes, `{"Satellites": {"ManagedPolicyArns.1": "aws_iam_policy_attachment.a", "ManagedPolicyArns.2": "aws_iam_role_policy_attachment.b"}}`)
	expect(t, role.Native.Values, `{"name": "r", "managed_policy_arns": ["own"]}`)
	expect(t, resources["aws_iam_user.u"].Properties, `{"UserName": "u", "ManagedPolicyArns": ["shared"]}`)
	origin := role.Source.Locate(document.Path{"properties", "ManagedPolicyArns", 2})
	if origin.Name != "policy_arn" || origin.Resource != "aws_iam_role_policy_attachment.b" {
		t.Errorf("got %+v", origin)
	}
}

func TestStateEchoIsDropped(t *testing.T) {
	for action, want := range map[document.Action]string{document.Keep: `{}`, document.Create: `{"Routes": "??"}`} {
		doc := plan("aws_route_table.t", `{"id": "rtb-0a1b2c3d", "route": [{"cidr_block": "0.0.0.0/0"}]}`,
			"aws_route.r", `{"route_table_id": "rtb-0a1b2c3d"}`)
		doc.Resources["aws_route_table.t"].Action, doc.Resources["aws_route.r"].Action = document.Keep, action
		mapping.Project(doc, always(mapping.Maybe))
		expect(t, doc.Resources["aws_route_table.t"].Properties, want)
	}
}

func TestDeployedIngressStandsUnlessItsRuleIsDeleted(t *testing.T) {
	for group, want := range map[string]string{
		"sg-0a1b2c3d": `{"SecurityGroupIngress": "??"}`,
		"sg-0e5f6a7b": `{"SecurityGroupIngress": [{"FromPort": 22}]}`,
	} {
		doc := plan("aws_security_group.g", `{"id": "sg-0a1b2c3d", "ingress": [{"from_port": 22}]}`)
		doc.Resources["aws_security_group.g"].Action = document.Keep
		doc.Changes = []*document.Change{{
			Address: "aws_security_group_rule.r", Type: "aws_security_group_rule", Action: document.Delete,
			Before: parse(`{"security_group_id": "` + group + `"}`),
		}}
		mapping.Project(doc, always(mapping.Maybe))
		expect(t, doc.Resources["aws_security_group.g"].Properties, want)
	}
}

func TestSecondSatelliteStandsAlone(t *testing.T) {
	resources := project("aws_secretsmanager_secret.s", `{"name": "s"}`,
		"aws_secretsmanager_secret_version.a", `{"secret_id": "s", "secret_string": "1"}`,
		"aws_secretsmanager_secret_version.b", `{"secret_id": "s", "secret_string": "2"}`)
	expect(t, resources["aws_secretsmanager_secret.s"].Properties, `{"Name": "s", "SecretString": "1"}`)
	expect(t, resources["aws_secretsmanager_secret_version.b"].Configures, `"AWS::SecretsManager::Secret"`)
}

func TestLoopsPairOnlyOverTheSameKeys(t *testing.T) {
	const looped = `{"bucket": "?aws_s3_bucket.b*", "acl": "private"}`
	resources := project(`aws_s3_bucket.b["x"]`, `{}`, `aws_s3_bucket.b["y[\"z\"]"]`, `{}`,
		`aws_s3_bucket_policy.p["x"]`, looped, `aws_s3_bucket_policy.p["y[\"z\"]"]`, looped,
		`aws_s3_bucket_acl.a["x"]`, looped)
	expect(t, resources[`aws_s3_bucket_policy.p["x"]`].Properties, `{"Bucket": "?aws_s3_bucket.b[\"x\"]#Ref"}`)
	expect(t, resources[`aws_s3_bucket.b["x"]`].Properties, `{"AccessControl": "??"}`)
}
