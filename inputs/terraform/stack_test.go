package terraform_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/guard/guard/inputs/document"
	"github.com/guard/guard/inputs/terraform"
)

const server = `module.pool["c"].aws_instance.this`

func TestUnknowns(t *testing.T) {
	files := fixture(t, "stack")
	sourced, bare := load(t, files), load(t, withoutSource(files))
	for _, test := range []struct {
		address string
		path    document.Path
		// An empty bare is the same as sourced.
		sourced, bare string
	}{
		{"aws_kms_key.a", document.Path{"arn"}, "null", ""},
		{server, document.Path{"key_name"}, "null", ""},
		{server, document.Path{"monitoring"}, "null", "<?>"},
		{server, document.Path{"subnet_id"}, "<aws_subnet.this[1].id>", "<aws_subnet.this>"},
		{server, document.Path{"vpc_security_group_ids"}, "[<aws_security_group.this.id>]", ""},
		{"module.network.aws_security_group.this", document.Path{"vpc_id"}, "<aws_vpc.this.id>", ""},
		{"module.network.aws_db_subnet_group.this", document.Path{"subnet_ids"}, "[<aws_subnet.this[0].id> <aws_subnet.this[1].id>]", ""},
		{"module.network.aws_route_table.this", document.Path{"route", 0, "gateway_id"}, "<aws_internet_gateway.this.id>", "<aws_internet_gateway.this|aws_nat_gateway.this>"},
		{"aws_security_group.web", document.Path{"ingress", 2, "security_groups"}, "[<aws_security_group.this.id>]", "[<aws_security_group.this.id> <aws_security_group.this?>]"},
		{"aws_launch_template.web", document.Path{"block_device_mappings", 1, "ebs", 0, "kms_key_id"}, "<aws_kms_key.a.arn>", ""},
		{"aws_launch_template.web", document.Path{"block_device_mappings", 1, "ebs", 0, "iops"}, "null", ""},
		{"aws_launch_template.web", document.Path{"user_data"}, "#!/bin/sh\nlogin made-up-walrus <aws_s3_bucket.logs.id>\n", "<aws_s3_bucket.logs>"},
		{"aws_s3_bucket_policy.logs", document.Path{"policy"}, "<data.aws_iam_policy_document.read_later.json>", ""},
		{"aws_sqs_queue.jobs", document.Path{"kms_master_key_id"}, "<aws_kms_key.b.id>", "<aws_kms_key.a|aws_kms_key.b>"},
		{"aws_instance.json", document.Path{"root_block_device", 0, "kms_key_id"}, "<aws_kms_key.a.arn>", ""},
		{"aws_instance.json", document.Path{"ebs_block_device", 0, "kms_key_id"}, "<aws_kms_key.b.arn>", "<?>"},
		{"aws_instance.json", document.Path{"ebs_block_device", 0, "encrypted"}, "null", "<?>"},
	} {
		if test.bare == "" {
			test.bare = test.sourced
		}
		if got := spell(native(t, sourced, test.address, test.path...)); got != test.sourced {
			t.Errorf("%s %s with source is %s, want %s", test.address, test.path, got, test.sourced)
		}
		if got := spell(native(t, bare, test.address, test.path...)); got != test.bare {
			t.Errorf("%s %s without source is %s, want %s", test.address, test.path, got, test.bare)
		}
	}
}

func TestWhatBothReadingsAgreeOn(t *testing.T) {
	files := fixture(t, "stack")
	for _, doc := range []*document.Document{load(t, files), load(t, withoutSource(files))} {
		role := doc.Resources["aws_iam_role.far"]
		for got, want := range map[string]string{
			role.Region + " " + spell(role.Tags):                             `us-east-2 {"Empty":"","Site":"far"}`,
			doc.Resources[server].Region + " " + doc.Resources[server].Scope: `eu-west-1 module.pool["c"].`,
			spell(doc.Resources["aws_s3_bucket_policy.logs"].Tags):           "null",
			fmt.Sprint(doc.Resources["aws_s3_bucket_policy.logs"].DependsOn): "[aws_s3_bucket.logs]",
			fmt.Sprint(len(doc.DataSources), len(doc.Changes)):               "2 21",
			fmt.Sprint(doc.Resources["aws_lambda_function.notify"].Supplied): "map[Environment.Variables.GIVEN:[] Environment.Variables.HASHED:[] " +
				"Environment.Variables.URL:[made-up-walrus]]",
			strings.ReplaceAll(fmt.Sprint(doc.Resources[server].DependsOn), "module.network.", ""): "[aws_iam_role.far aws_security_group.this aws_subnet.this[0] aws_subnet.this[1]]",
		} {
			if got != want {
				t.Errorf("got %s, want %s", got, want)
			}
		}
	}
}

func TestMissingSourceIsNoticed(t *testing.T) {
	files := fixture(t, "stack")
	if notices := load(t, files).Notices; len(notices) > 0 {
		t.Errorf("with source, got %q", notices)
	}
	if notices := load(t, withoutSource(files)).Notices; len(notices) != 1 || !strings.Contains(notices[0], "--source") {
		t.Errorf("without source, got %q", notices)
	}
}

func TestOnlySourceClosesDependencies(t *testing.T) {
	files := fixture(t, "stack")
	sourced, bare := load(t, files), load(t, withoutSource(files))
	for address, isOpen := range map[string]bool{server: true, "aws_instance.json": true, "aws_launch_template.web": false} {
		if sourced.Resources[address].MayDependOnMore || bare.Resources[address].MayDependOnMore != isOpen {
			t.Errorf("%s: want closed with source, and open=%v without", address, isOpen)
		}
	}
	if got := fmt.Sprint(sourced.Resources["aws_instance.json"].DependsOn); got != "[aws_kms_key.a aws_kms_key.b]" {
		t.Errorf("a dynamic block gave the dependencies %s", got)
	}
}

func TestLocate(t *testing.T) {
	files := fixture(t, "stack")
	sourced, bare := load(t, files), load(t, withoutSource(files))
	for _, test := range []struct {
		address    string
		path       document.Path
		name, text string
	}{
		{"aws_kms_key.b", nil, "", `resource "aws_kms_key" "b"`},
		{server, document.Path{"subnet_id"}, "subnet_id", "subnet_id "},
		{server, document.Path{"metadata_options", 0, "http_tokens"}, "metadata_options.http_tokens", `resource "aws_instance" "this"`},
		{"aws_security_group.web", document.Path{"ingress", 0, "from_port"}, "ingress[0].from_port", "from_port   = port.value"},
		{"aws_security_group.web", document.Path{"ingress", 2, "from_port"}, "ingress[2].from_port", "from_port       = 8080"},
		{"module.network.aws_route_table.this", document.Path{"route", 0, "cidr_block"}, "route[0].cidr_block", `cidr_block = "0.0.0.0/0"`},
		{"aws_lambda_function.notify", document.Path{"environment", 0, "variables", "URL"}, "environment.variables.URL", "URL "},
		{"aws_s3_bucket.logs", document.Path{"tags", "Size"}, "tags.Size", "Size = 3"},
		{"aws_s3_bucket.logs", document.Path{"tags", "a/b"}, `tags["a/b"]`, "tags = {"},
		{"aws_iam_policy.read", document.Path{"policy", "Statement", 0, "Action"}, "policy.Statement[0].Action", `Action = "*"`},
		{"aws_sqs_queue.jobs", document.Path{"max_message_size"}, "max_message_size", "max_message_size = 4096"},
		{"aws_instance.json", document.Path{"ebs_block_device", 0, "volume_size"}, "ebs_block_device.volume_size", `"volume_size"`},
	} {
		var path document.Path
		if test.path != nil {
			path = append(document.Path{"native", "values"}, test.path...)
		}
		origin := sourced.Resources[test.address].Source.Locate(path)
		if origin.File == "" {
			t.Fatalf("%s %s has no place", test.address, test.path)
		}
		line := strings.Split(string(files[origin.File].Data), "\n")[origin.Line-1]
		if origin.Name != test.name || !strings.HasPrefix(line[origin.Column-1:], test.text) {
			t.Errorf("%s %s is %+v: %s", test.address, test.path, origin, line)
		}
		if origin := bare.Resources[test.address].Source.Locate(path); origin.File != "" || origin.Name != test.name {
			t.Errorf("%s %s without source is %+v", test.address, test.path, origin)
		}
	}
	if whole := sourced.Resources[server].Source.Locate(nil); whole.EndLine-whole.Line != 7 {
		t.Errorf("the block spans %+v", whole)
	}
}

func TestSourceThatDiffersIsSetAside(t *testing.T) {
	for name, test := range map[string]struct{ file, old, replacement, want string }{
		"constant":     {"main.tf", `"Image"`, `"Zip"`, "package_type is not as in the plan"},
		"reference":    {"main.tf", "aws_kms_key.b.arn", "aws_kms_key.a.arn", "kms_key_id is not as in the plan"},
		"new resource": {"main.tf", "locals {", "resource \"a_b\" \"c\" {}\nlocals {", "a_b.c is not in the plan"},
		"renamed":      {"main.tf", `"aws_kms_key" "a"`, `"aws_kms_key" "z"`, "does not declare aws_kms_key.a"},
		"removed":      {"main.tf", `package_type  = "Image"`, "", "package_type is in the plan and not here"},
		"syntax":       {"main.tf", "locals {", "locals hunter22 =", "main.tf:9: invalid syntax;"},
		"module":       {"pool/main.tf", "t3.micro", "t3.large", "the source of module.pool was set aside: pool/main.tf:15"},
	} {
		t.Run(name, func(t *testing.T) {
			files := fixture(t, "stack")
			edit(t, files, test.file, test.old, test.replacement)
			doc := load(t, files)
			if len(doc.Notices) != 1 || !strings.Contains(doc.Notices[0], test.want) {
				t.Errorf("got %q", doc.Notices)
			}
			if origin := doc.Resources[server].Source.Locate(nil); origin.File != "" {
				t.Errorf("still located in %s", origin.File)
			}
		})
	}
}

func TestLinesInALongFile(t *testing.T) {
	files := fixture(t, "changes")
	// The braces that start a line are no ends of blocks, and the file is cut at such lines.
	padding := strings.Repeat("locals {\n  a = <<EOT\n"+strings.Repeat("x", 3000)+"\n}\nEOT\n}\n", 3)
	files["main.tf"] = text(strings.ReplaceAll(padding+string(files["main.tf"].Data), "\n", "\r\n"))
	if origin := load(t, files).Resources["terraform_data.kept"].Source.Locate(nil); origin.Line != 3*6+5 {
		t.Errorf("got %+v", origin)
	}
}

func move(files fstest.MapFS, from, to string) {
	files[to] = files[from]
	delete(files, from)
}

func TestInstalledModules(t *testing.T) {
	files := fixture(t, "stack")
	edit(t, files, "plan.json", `"source":"./network"`, `"source":"example/network/aws"`)
	move(files, "network/main.tf", ".terraform/modules/network/main.tf")

	doc := load(t, files)
	if len(doc.Notices) != 1 || !strings.Contains(doc.Notices[0], "module.network") {
		t.Errorf("got %q", doc.Notices)
	}
	got := spell([]any{native(t, doc, server, "subnet_id"), native(t, doc, server, "vpc_security_group_ids"), native(t, doc, server, "monitoring")})
	if got != "[<aws_subnet.this> [<aws_security_group.this.id>] null]" {
		t.Errorf("beside a module without source, got %s", got)
	}

	files[".terraform/modules/modules.json"] = text(`{"Modules":[{"Key":"network","Dir":".terraform/modules/network"}]}`)
	if got := spell(native(t, load(t, files), server, "subnet_id")); got != "<aws_subnet.this[1].id>" {
		t.Errorf("with the module installed, got %s", got)
	}
}

func TestTofuFilesCountOnlyIfThePlanSaysSo(t *testing.T) {
	for want, tofu := range map[string]string{"main.tofu": "", "main.tf": `resource "a_b" "c" {}`} {
		files := fixture(t, "changes")
		files["main.tofu"] = text(string(files["main.tf"].Data) + tofu)
		if got := load(t, files).Resources["terraform_data.kept"].Source.Locate(nil).File; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestSourceOption(t *testing.T) {
	files := fixture(t, "changes")
	move(files, "main.tf", "infra/main.tf")
	doc, err := terraform.Load(t.Context(), files, "plan.json", terraform.Options{Source: "infra/"})
	if err != nil {
		t.Fatal(err)
	}
	if origin := doc.Parameters["token"].Source.Locate(nil); origin.File != "infra/main.tf" || origin.Line != 1 {
		t.Errorf("got %+v", origin)
	}
	_, err = terraform.Load(t.Context(), files, "plan.json", terraform.Options{Source: "elsewhere"})
	wantError(t, err, "^elsewhere: no .tf files")
}
