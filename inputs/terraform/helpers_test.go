package terraform_test

import (
	"encoding/json"
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/guard/guard/inputs/document"
	"github.com/guard/guard/inputs/terraform"
)

// fixture returns a folder of testdata. Each plan there is real Terraform output.
func fixture(t testing.TB, name string) fstest.MapFS {
	t.Helper()
	files, folder := fstest.MapFS{}, os.DirFS(path.Join("testdata", name))
	err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(folder, name)
		files[name] = &fstest.MapFile{Data: data}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func text(content string) *fstest.MapFile {
	return &fstest.MapFile{Data: []byte(content)}
}

func withoutSource(files fstest.MapFS) fstest.MapFS {
	return fstest.MapFS{"plan.json": files["plan.json"]}
}

func edit(t *testing.T, files fstest.MapFS, name, old, replacement string) {
	t.Helper()
	content := string(files[name].Data)
	if !strings.Contains(content, old) {
		t.Fatalf("%s lacks %q", name, old)
	}
	files[name] = text(strings.Replace(content, old, replacement, 1))
}

func load(t testing.TB, files fstest.MapFS) *document.Document {
	t.Helper()
	doc, err := terraform.Load(t.Context(), files, "plan.json", terraform.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return doc
}

func wantError(t *testing.T, err error, pattern string) {
	t.Helper()
	if err == nil || !regexp.MustCompile(pattern).MatchString(err.Error()) {
		t.Errorf("got the error %v, want one that matches %s", err, pattern)
	}
}

// native returns what a path leads to in a resource's own words.
func native(t *testing.T, doc *document.Document, address string, steps ...any) any {
	t.Helper()
	resource := doc.Resources[address]
	if resource == nil {
		t.Fatalf("there is no %s", address)
	}
	return document.Path(steps).In(resource.Native.Values)
}

// spell writes a value briefly. An unknown is <resource.attribute>, <a|b> when it comes from
// one of those, or <>; "?" marks an optional one, and a text's pieces stand side by side.
func spell(value any) string {
	var parts []string
	switch value := value.(type) {
	case string:
		return value
	case []any:
		for _, item := range value {
			parts = append(parts, spell(item))
		}
		return "[" + strings.Join(parts, " ") + "]"
	case *document.Unknown:
		for _, piece := range value.Pieces {
			parts = append(parts, spell(piece))
		}
		if parts != nil {
			return strings.Join(parts, "")
		}
		name := value.Name + strings.Join(value.Among, "|")
		if value.Resource != "" {
			name = value.Resource + "." + value.Attribute
		}
		if value.Optional {
			name += "?"
		}
		return strings.NewReplacer("module.network.", "", "terraform_data.", "").Replace("<" + name + ">")
	}
	spelled, _ := json.Marshal(value)
	return string(spelled)
}

func secretsOf(doc *document.Document) map[string]bool {
	secrets := map[string]bool{}
	for _, secret := range doc.Secrets {
		secrets[spell(secret.Value)] = true
		secrets[secret.Holder+": "+spell(secret.Value)] = true
	}
	return secrets
}
