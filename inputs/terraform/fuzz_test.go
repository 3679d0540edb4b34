package terraform_test

import (
	"encoding/json"
	"maps"
	"testing"
	"testing/fstest"

	"github.com/guard/guard/inputs/document"
	"github.com/guard/guard/inputs/terraform"
)

// survive fails unless the files are refused or give a sound document.
func survive(t *testing.T, files fstest.MapFS) {
	t.Helper()
	doc, err := terraform.Load(t.Context(), files, "plan.json", terraform.Options{})
	if err != nil {
		return
	}
	if _, err := json.Marshal(doc); err != nil {
		t.Fatal(err)
	}
	for _, resource := range doc.Resources {
		values, _ := resource.Native.Values.(map[string]any)
		for name := range values {
			if origin := resource.Source.Locate(document.Path{"native", "values", name, 0, "x"}); origin.Name == "" {
				t.Errorf("%s: %s has no name", resource.Address, name)
			}
		}
	}
}

func FuzzPlan(f *testing.F) {
	source := fixture(f, "changes")
	f.Add(source["plan.json"].Data)
	f.Add(source["saved.zip"].Data)
	f.Add(fixture(f, "expressions")["plan.json"].Data)
	f.Add([]byte(planOf(changeOf(`"module_address":"module.a[\"b\"]",`, `"actions":["create"],"after":{"a":[1]},"after_unknown":{"a":[false,true]}`))))
	f.Fuzz(func(t *testing.T, data []byte) {
		terraform.Recognise(data)
		survive(t, fstest.MapFS{"plan.json": {Data: data}, "main.tf": source["main.tf"]})
	})
}

func FuzzExpression(f *testing.F) {
	for _, seed := range []string{
		`local.known`, `[for k, v in terraform_data.keyed : "${k}${v.id}" if v.id != ""]`, `format("%s-%3d", module.typed.x.all.size, 1e3)`,
		`try(element(concat(terraform_data.none[*].id, [""]), 0), cidrsubnet("10.0.0.0/8", 8, 1))`, `jsondecode(jsonencode({a = toset([1, null])}))`,
	} {
		f.Add(seed)
	}
	base := fixture(f, "expressions")
	f.Fuzz(func(t *testing.T, expression string) {
		files := maps.Clone(base)
		files["probed.tf"] = text("locals {\nprobed = " + expression + "\n}\n")
		survive(t, files)
	})
}

func FuzzJSONSource(f *testing.F) {
	f.Add(fixture(f, "stack")["queue.tf.json"].Data)
	f.Add([]byte(`{"resource":{"terraform_data":{"replaced":[{"triggers_replace":2,"lifecycle":{}}]}},"locals":{"a":"${1}"}}`))
	base := fixture(f, "changes")
	f.Fuzz(func(t *testing.T, data []byte) {
		files := maps.Clone(base)
		files["override.tf.json"] = &fstest.MapFile{Data: data}
		survive(t, files)
	})
}
