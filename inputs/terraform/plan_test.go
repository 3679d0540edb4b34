package terraform_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/guard/guard/inputs/document"
	"github.com/guard/guard/inputs/terraform"
)

func planOf(changes ...string) string {
	return `{"format_version":"1.2","resource_changes":[` + strings.Join(changes, ",") + `]}`
}

func changeOf(extra, change string) string {
	return `{"address":"x_y.a","mode":"managed","type":"x_y","name":"a",` + extra + `"change":{` + change + `}}`
}

func TestRefusals(t *testing.T) {
	create := changeOf("", `"actions":["create"],"after":{"password":"hunter22"}`)
	for name, test := range map[string]struct {
		input, want string
		isOther     bool
	}{
		"shown state":    {`{"format_version":"1.0","terraform_version":"1.11.4","values":{}}`, "state", true},
		"empty state":    {`{"format_version":"1.0"}`, "state", true},
		"state file":     {`{"version":4,"terraform_version":"1.11.4","lineage":"x","resources":[]}`, "state", true},
		"schemas":        {`{"format_version":"1.0","provider_schemas":{}}`, "no planned changes", true},
		"printed plan":   {"\nTerraform will perform the following actions:\n", "text for people", true},
		"log stream":     {`{"@level":"info"}` + "\n" + `{"@level":"info"}`, "log stream", false},
		"encrypted":      {`{"encrypted_data":"eA==","encryption_version":"v0"}`, "tofu show -json", false},
		"errored":        {`{"format_version":"1.2","planned_values":{},"errored":true}`, "errored", false},
		"next major":     {`{"format_version":"2.0","planned_values":{}}`, "format_version", false},
		"no changes":     {`{"format_version":"1.2","configuration":{}}`, "neither resource_changes", false},
		"cut":            {strings.TrimSuffix(planOf(create), `"}}}]}`), `^plan.json:1: .*cut off`, false},
		"broken":         {"\n\n" + strings.Replace(planOf(create), `"hunter22"`, "hunter22", 1), `^plan.json:3: invalid JSON`, false},
		"duplicate key":  {planOf(changeOf("", `"after":{"a":1,"a":2}`)), `duplicate key "a"`, false},
		"duplicate":      {planOf(create, create), "duplicate change for x_y.a", false},
		"two plans":      {planOf() + "\n" + planOf(create), `^plan.json:2: more JSON`, false},
		"wrong shape":    {`{"format_version":"1.2","resource_changes":{}}`, "not of the kind", false},
		"unknown action": {planOf(changeOf("", `"actions":["melt"]`)), "melt", false},
		"bad module":     {planOf(changeOf(`"module_address":"module.a[",`, `"actions":["create"]`)), "address of a module", false},
		"deep":           {planOf(changeOf("", `"after":`+strings.Repeat("[", 2000))), "limit of 1000 levels", false},
	} {
		t.Run(name, func(t *testing.T) {
			if !terraform.Recognise([]byte(test.input)) {
				t.Error("not recognised")
			}
			_, err := terraform.Load(t.Context(), fstest.MapFS{"plan.json": text(test.input)}, "plan.json", terraform.Options{})
			wantError(t, err, test.want)
			if errors.Is(err, document.ErrNotAnInput) != test.isOther || strings.Contains(fmt.Sprint(err), "hunter") {
				t.Errorf("%v: want no value quoted, and ErrNotAnInput to be %v", err, test.isOther)
			}
		})
	}
}

func TestOtherFormatsAreNotRecognised(t *testing.T) {
	for _, input := range []string{
		"", "PK\x03\x04", `{"Resources":{"A":{"terraform_version":"1"}}}`, "Resources:\n  A: |\n    {\"format_version\": 1}\n",
	} {
		if terraform.Recognise([]byte(input)) {
			t.Errorf("recognised %q", input)
		}
	}
}

func TestWrapperLinesAndExactNumbers(t *testing.T) {
	input := planOf(changeOf("", `"actions":["create"],"after":{"n":9007199254740993}`))
	doc := load(t, fstest.MapFS{"plan.json": text("[command]terraform show\r\n" + input + "\r\n::debug::" + input)})
	if got := spell(native(t, doc, "x_y.a", "n")); got != "9007199254740993" {
		t.Errorf("got %s", got)
	}
}

func changesOf(doc *document.Document) string {
	var lines []string
	for _, change := range doc.Changes {
		lines = append(lines, fmt.Sprint(change.Address, " ", change.Action, " ", change.ReplacePaths, " exists=", doc.Resources[change.Address] != nil, " retained=", change.Retained))
	}
	return strings.ReplaceAll(strings.Join(lines, "\n"), "terraform_data.", "")
}

func TestActions(t *testing.T) {
	doc := load(t, fixture(t, "changes"))
	want := `deleted delete [] exists=false retained=false
forgotten forget [] exists=false retained=false
kept no-op [] exists=true retained=false
renamed no-op [] exists=true retained=false
replaced replace [triggers_replace] exists=true retained=false
updated update [] exists=true retained=false`
	if got := changesOf(doc); got != want {
		t.Errorf("got\n%s", got)
	}
	if got := (document.Path{"input"}).In(doc.Changes[0].Before); got != "last" {
		t.Errorf("the deleted value is %v", got)
	}
}

func TestRareActions(t *testing.T) {
	keep := changeOf("", `"actions":["no-op"],"after":{}`)
	for input, want := range map[string]string{
		planOf(changeOf("", `"actions":["delete"],"before":{"skip_destroy":true}`)): "x_y.a delete [] exists=false retained=true",
		planOf(changeOf("", `"actions":["create","forget"],"after":{}`)):            "x_y.a replace [] exists=true retained=true",
		planOf(keep, changeOf(`"deposed":"0a",`, `"actions":["delete"]`)): "x_y.a no-op [] exists=true retained=false\n" +
			"x_y.a (deposed object 0a) delete [] exists=false retained=false",
		`{"format_version":"1.2","planned_values":{},"deferred_changes":[{"resource_change":` + changeOf("", `"actions":["create"]`) + `}]}`: "x_y.a create [] exists=true retained=false",
		`{"format_version":"1.2","planned_values":{"root_module":{"resources":[{"address":"x_y.a","type":"x_y"}]}}}`:                         "x_y.a no-op [] exists=true retained=false",
	} {
		if got := changesOf(load(t, fstest.MapFS{"plan.json": text(input)})); got != want {
			t.Errorf("%s\ngave %s", input, got)
		}
	}
}

func TestIncompletePlanGetsANotice(t *testing.T) {
	files := fixture(t, "changes")
	if notices := load(t, files).Notices; len(notices) != 0 {
		t.Fatalf("a whole plan has the notices %q", notices)
	}
	edit(t, files, "plan.json", `"complete":true`, `"complete":false`)
	if notices := load(t, files).Notices; len(notices) != 1 || !strings.Contains(notices[0], "-target") {
		t.Errorf("got %q", notices)
	}
}

func TestSecrets(t *testing.T) {
	for name, wanted := range map[string][]string{
		"changes": {
			"token: made-up-new-token", "terraform_data.updated: made-up-new-token", "terraform_data.updated: made-up-old-token",
			"token: bWFkZS11cC1uZXctdG9rZW4=",
		},
		"stack": {"password: made-up-walrus", "provider.aws: made-up-provider-key", "aws_lambda_function.notify: db://app:made-up-walrus@db"},
	} {
		secrets := secretsOf(load(t, withoutSource(fixture(t, name))))
		for _, want := range wanted {
			if !secrets[want] {
				t.Errorf("%s lacks the secret %q", name, want)
			}
		}
		if secrets["last"] || secrets["example/notify"] {
			t.Errorf("%s has a plain value among its secrets", name)
		}
	}
}

// configured returns a plan of x_y.a, with the expressions of its arguments, beside a known x_y.b.
func configured(after, expressions string) fstest.MapFS {
	other := `{"address":"x_y.b","type":"x_y","name":"b","change":{"actions":["no-op"],"after":{"name":"b","note":null}}}`
	changes := strings.TrimSuffix(planOf(changeOf("", `"actions":["create"],`+after), other), "}")
	return fstest.MapFS{"plan.json": text(changes + `,"configuration":{"root_module":{"resources":[` +
		`{"address":"x_y.b"},{"address":"x_y.a","expressions":` + expressions + `}]}}}`)}
}

func TestHashedUserDataIsRestored(t *testing.T) {
	const digest = "aaf4c61ddcc5e8a2dabede0f3b482cd9aea9434d"
	for written, want := range map[string]string{"hello": "hello", "aGVsbG8=": "aGVsbG8=", "edited": digest} {
		files := configured(`"after":{"user_data":"`+digest+`"}`, `{"user_data":{"constant_value":"`+written+`"}}`)
		if got := native(t, load(t, files), "x_y.a", "user_data"); got != want {
			t.Errorf("%s gave %v", written, got)
		}
	}
}

func TestUnknownArgumentWithoutSource(t *testing.T) {
	for expression, want := range map[string]string{
		`{"constant_value":null}`:               "null",
		`{}`:                                    "<?>",
		`{"references":["local.a"]}`:            "<?>",
		`{"references":["count.index"]}`:        "<?>",
		`{"references":["x_y.b.name","x_y.b"]}`: "<x_y.b.name>",
		`{"references":["x_y.b.note","x_y.b"]}`: "null",
	} {
		files := configured(`"after":{},"after_unknown":{"v":true}`, `{"v":`+expression+`}`)
		if got := spell(native(t, load(t, files), "x_y.a", "v")); got != want {
			t.Errorf("%s gave %s, want %s", expression, got, want)
		}
	}
}

func TestCancellation(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := terraform.Load(ctx, fixture(t, "stack"), "plan.json", terraform.Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
