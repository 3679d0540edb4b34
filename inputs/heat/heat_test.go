package heat_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/guard/guard/inputs/document"
	"github.com/guard/guard/inputs/heat"
)

const newest = "heat_template_version: wallaby\n"

// folder holds files by name. main.yaml is the input; env*.yaml and previous.yaml are given with it.
type folder map[string]string

func (f folder) read(ctx context.Context, params map[string]string) (*document.Document, error) {
	files := fstest.MapFS{}
	opts := heat.Options{Params: params}
	for _, name := range slices.Sorted(maps.Keys(f)) {
		files[name] = &fstest.MapFile{Data: []byte(f[name])}
		if strings.HasPrefix(name, "env") {
			opts.Environments = append(opts.Environments, name)
		} else if name == "previous.yaml" {
			opts.Previous = name
		}
	}
	return heat.Load(ctx, files, "main.yaml", opts)
}

func (f folder) load(t *testing.T) *document.Document {
	t.Helper()
	doc, err := f.read(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	return doc
}

// spell writes a value as JSON with single quotes, which reads better in a table.
func spell(t *testing.T, value any) string {
	t.Helper()
	text, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), `"`, "'")
}

func expect(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("\n got: %s\nwant: %s", got, want)
	}
}

// faults lists the facts that report something, as "kind@resource".
func faults(doc *document.Document) string {
	var listed []string
	for _, fact := range doc.Facts {
		if !slices.Contains([]string{"template-version", "constrained-value", "opaque"}, fact.Kind) {
			listed = append(listed, fact.Kind+"@"+fact.Resource)
		}
	}
	slices.Sort(listed)
	return strings.Join(listed, " ")
}

func TestRecognise(t *testing.T) {
	for text, want := range map[string]bool{
		newest:                                   true,
		`{"heat_template_version": "rocky", "re`: true,
		"resources:\n  a: {type: OS::Heat::None}": true,
		"resource_registry:\n  A::B: b.yaml":      true,
		"# about heat_template_version: rocky":    false,
		"resources:\n- deployment.yaml":           false,
		"Parameters:\n  A: {Type: String}":        false,
	} {
		if got := heat.Recognise([]byte(text)); got != want {
			t.Errorf("Recognise(%q) = %v", text, got)
		}
	}
}

func TestOtherFilesAreNotInputs(t *testing.T) {
	for _, text := range []string{"parameter_defaults: {a: 1}", "parameters: [", "stack:\n  " + newest} {
		if _, err := (folder{"main.yaml": text}).read(t.Context(), nil); !errors.Is(err, document.ErrNotAnInput) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

// doubling is a template whose values double in size at each step.
func doubling(step string) string {
	text := newest + "resources:\n  v0: {type: OS::Heat::Value, properties: {value: some text}}\n"
	for i := 1; i < 60; i++ {
		value := strings.ReplaceAll(step, "LAST", fmt.Sprintf("{get_attr: [v%d, value]}", i-1))
		text += fmt.Sprintf("  v%d: {type: OS::Heat::Value, properties: {value: %s}}\n", i, value)
	}
	return text
}

func group(count int, member string) string {
	return fmt.Sprintf("{type: OS::Heat::ResourceGroup, properties: {count: %d, resource_def: %s}}", count, member)
}

func TestRefusals(t *testing.T) {
	const none = "{type: OS::Heat::None}"
	loops := ""
	for _, name := range strings.Split("abcdefghijklmnopqrst", "") {
		loops += name + ": [w, x, y, z], "
	}
	for want, files := range map[string]folder{
		`main.yaml:2: "resources" must be a mapping`:  {"main.yaml": newest + "resources: [a]"},
		`main.yaml:2: resource "a" needs a type`:      {"main.yaml": newest + "resources: {a: {}}"},
		`main.yaml:2: Heat has no section "resource"`: {"main.yaml": newest + "resource: {}"},
		"main.yaml:2: Heat has no YAML tags":          {"main.yaml": newest + "outputs: {a: {value: !Ref b}}"},
		"env.yaml:1: an environment file has no":      {"main.yaml": newest, "env.yaml": "parameter: {}"},
		"previous.yaml:1: the previous template":      {"main.yaml": newest, "previous.yaml": "Resources: {}"},
		"a.yaml:1: not valid YAML":                    {"main.yaml": newest + "resources: {a: {type: a.yaml}}", "a.yaml": "a: @"},
		"nests itself without end (main.yaml -> a.yaml -> main.yaml)": {
			"main.yaml": newest + "resources: {a: {type: a.yaml}, b: {type: a.yaml}}",
			"a.yaml":    newest + "resources: {a: {type: main.yaml}, b: {type: main.yaml}}",
		},
		"limit of 10000 members":   {"main.yaml": newest + "resources: {a: " + group(1e12, none) + "}"},
		"limit of 50000 resources": {"main.yaml": newest + "resources: {a: " + group(1000, group(1000, none)) + "}"},
		"limit of 5000000 values":  {"main.yaml": doubling("[LAST, LAST]")},
		"limit of 256 MiB":         {"main.yaml": doubling("{list_join: ['', [LAST, LAST]]}")},
		"main.yaml:2: the stack expands": {
			"main.yaml": newest + "outputs: {a: {value: {repeat: {template: a, for_each: {" + loops + "}}}}}",
		},
	} {
		_, err := files.read(t.Context(), nil)
		if err == nil || !strings.Contains(err.Error(), want) || errors.Is(err, document.ErrNotAnInput) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestCancellation(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := (folder{"main.yaml": newest}).read(ctx, nil); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func FuzzLoad(f *testing.F) {
	f.Add(stackOfParts["main.yaml"], stackOfParts["parts/host.yaml"], "resource_registry: {'A::*': 'OS::Heat::*', B: a.yaml}")
	for _, test := range functionTests {
		f.Add(valueTemplate(test.written), newest, "parameters: {open: 1}")
	}
	f.Fuzz(func(t *testing.T, main, part, environment string) {
		files := folder{"main.yaml": main, "parts/host.yaml": part, "previous.yaml": part, "env.yaml": environment}
		doc, err := files.read(t.Context(), nil)
		if err != nil {
			return
		}
		spell(t, doc)
		for _, resource := range doc.Resources {
			if resource.Source.Locate(document.Path{"properties", "a", 0}).Line == 0 {
				t.Errorf("%s has no line", resource.Address)
			}
		}
	})
}

func BenchmarkLoad(b *testing.B) {
	files := maps.Clone(stackOfParts)
	files["main.yaml"] = strings.Replace(files["main.yaml"], "count: 2", "count: 3333", 1)
	files["previous.yaml"] = files["main.yaml"]
	for b.Loop() {
		if _, err := files.read(b.Context(), nil); err != nil {
			b.Fatal(err)
		}
	}
}
