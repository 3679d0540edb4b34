package waivers_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/guard/guard/inputs"
)

// wantWaivers reads the first file, with Unix and with Windows line ends.
func wantWaivers(t *testing.T, files [][2]string, want ...string) {
	t.Helper()
	for _, lineEnd := range []string{"\n", "\r\n"} {
		folder := fstest.MapFS{}
		for _, file := range files {
			folder[file[0]] = &fstest.MapFile{Data: []byte(strings.ReplaceAll(file[1], "\n", lineEnd))}
		}
		docs, err := inputs.Load(t.Context(), []string{files[0][0]}, inputs.Options{FS: folder})
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, w := range docs[0].Waivers {
			got = append(got, strings.TrimRight(fmt.Sprintf("%s:%d %v %s|%s|%s|%.20s", w.File, w.Line, w.Resources, w.Rule, w.Reason, w.Expires, w.Mistake), "| "))
		}
		if got, want := strings.Join(got, "\n"), strings.Join(want, "\n"); got != want {
			t.Errorf("got:\n%s\nwant:\n%s", got, want)
		}
	}
}

func TestCommentsInYAML(t *testing.T) {
	wantWaivers(t, [][2]string{{"t.yaml", `# guard:waive a/top Belongs to nothing
Resources:
  # guard:waive a/above, b/above expires=2030-03-31 Two rules
  # More words.
  A:  # guard:waive a/beside: Beside
    Type: AWS::EC2::Instance
    Properties:
      # guard:waive a/inside -- Inside
      # # guard:waive a/commented-out No
      KeyName: "x # guard:waive a/quoted No"
      UserData: !Base64 |
        # guard:waive a/script No
        echo "
          # guard:waive a/script No"
      ImageId: ami-1
      # guard:waive a/trailing Still in A
  B:
    Type: AWS::S3::Bucket # guard:waive a/bare
  # guard:waive a/apart Not directly above

  #guard:waive a/date expires=tomorrow Bad
  C: {Type: "AWS::S3::Bucket"}
`}},
		"t.yaml:1 [] a/top|Belongs to nothing||it is not inside or",
		"t.yaml:3 [A] a/above|Two rules|2030-03-31",
		"t.yaml:3 [A] b/above|Two rules|2030-03-31",
		"t.yaml:5 [A] a/beside|Beside",
		"t.yaml:8 [A] a/inside|Inside",
		"t.yaml:16 [A] a/trailing|Still in A",
		"t.yaml:18 [B] a/bare|||it needs a reason",
		"t.yaml:19 [] a/apart|Not directly above||it is not inside or",
		"t.yaml:21 [C] a/date|Bad|tomorrow|expires must be a da")
}

func TestCommentsInTerraform(t *testing.T) {
	instance := `{"address": "aws_instance.web[%d]", "mode": "managed", "type": "aws_instance", "name": "web", "index": %[1]d,
		"provider_name": "registry.terraform.io/hashicorp/aws", "change": {"actions": ["create"], "after": {}}}`
	wantWaivers(t, [][2]string{
		{"plan.json", `{"format_version": "1.2", "terraform_version": "1.9.0", "planned_values": {"root_module": {}},
		"resource_changes": [` + fmt.Sprintf(instance, 0) + "," + fmt.Sprintf(instance, 1) + `],
		"configuration": {"root_module": {"resources": [{"address": "aws_instance.web", "mode": "managed", "type": "aws_instance", "name": "web",
		"count_expression": {"constant_value": 2}}]}}}`},
		{"main.tf", `// guard:waive a/above Above
resource "aws_instance" "web" {
  count = 2 /* guard:waive a/block Block */
  # guard:waive a/inside Inside
}
# guard:waive a/after After

locals {
  quoted = "# guard:waive a/quoted No"
  script = <<-EOT
    # guard:waive a/heredoc No
  EOT
}
`}},
		"main.tf:1 [aws_instance.web[0] aws_instance.web[1]] a/above|Above",
		"main.tf:3 [aws_instance.web[0] aws_instance.web[1]] a/block|Block",
		"main.tf:4 [aws_instance.web[0] aws_instance.web[1]] a/inside|Inside",
		"main.tf:6 [] a/after|After||it is not inside or")
}

func TestMetadata(t *testing.T) {
	wantWaivers(t, [][2]string{{"t.json", `{"Resources": {
  "A": {"Type": "AWS::S3::Bucket", "Metadata": {"Note": " # guard:waive a/text No", "guard": {"waivers": [
    {"rule": "a/one", "reason": "Fine", "expires": "2030-03-31"},
    {"rule": "a/two", "reason": "Typo", "expiry": "2020-01-01"}]}}},
  "B": {"Type": "AWS::S3::Bucket", "Metadata": {"guard": {"waive": "a/one"}}}}}`}},
		"t.json:3 [A] a/one|Fine|2030-03-31",
		"t.json:4 [A] a/two|Typo||its keys can only be",
		"t.json:5 [B] |||guard in metadata mu")
}

func TestHeatAndWhatItNests(t *testing.T) {
	wantWaivers(t, [][2]string{
		{"t.yaml", `heat_template_version: 2018-08-31
resources:
  server:
    type: OS::Nova::Server
    metadata:
      guard:
        waivers:
          - {rule: a/one, reason: Fine, expires: 2030-03-31}
    properties: {user_data: {get_file: boot.sh}}
  inner: {type: inner.yaml}
`},
		{"inner.yaml", "heat_template_version: 2018-08-31\nresources:\n  # guard:waive a/nested Nested\n  port: {type: OS::Neutron::Port}\n"},
		{"boot.sh", "# guard:waive a/script No\n"},
	},
		"inner.yaml:3 [inner/port] a/nested|Nested",
		"t.yaml:8 [server] a/one|Fine|2030-03-31")
}
