package cloudformation_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/guard/guard/inputs/cloudformation"
	"github.com/guard/guard/inputs/document"
)

// folder holds texts by file name. The one to load is "main.yaml".
type folder map[string]string

func (f folder) fs() fstest.MapFS {
	files := fstest.MapFS{}
	for name, text := range f {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return files
}

func (f folder) try(t testing.TB, opts cloudformation.Options) (*document.Document, error) {
	return cloudformation.Load(t.Context(), f.fs(), "main.yaml", opts)
}

func (f folder) load(t testing.TB, opts cloudformation.Options) *document.Document {
	t.Helper()
	doc, err := f.try(t, opts)
	if err != nil {
		t.Fatal(err)
	}
	return doc
}

func load(t testing.TB, text string) *document.Document {
	t.Helper()
	return folder{"main.yaml": text}.load(t, cloudformation.Options{})
}

// show writes a value briefly. An unknown is <what it is>, with ? when it is optional.
func show(value any) string {
	each := func(items []any) (shown []string) {
		for _, item := range items {
			shown = append(shown, show(item))
		}
		return shown
	}
	switch value := value.(type) {
	case []any:
		return "[" + strings.Join(each(value), " ") + "]"
	case map[string]any:
		var entries []string
		for key, item := range value {
			entries = append(entries, key+":"+show(item))
		}
		slices.Sort(entries)
		return "{" + strings.Join(entries, " ") + "}"
	case *document.Unknown:
		if len(value.Pieces) > 0 {
			return strings.Join(each(value.Pieces), "+")
		}
		identity := value.Name + strings.Join(value.Among, "|")
		if value.Resource != "" {
			identity = value.Resource + "." + value.Attribute
		}
		if value.Optional {
			identity += "?"
		}
		return "<" + identity + ">"
	case string:
		return "'" + value + "'"
	case nil, bool, json.Number:
		return fmt.Sprint(value)
	}
	return fmt.Sprintf("%T is no document value", value)
}

func expect(t *testing.T, what string, got any, want string) {
	t.Helper()
	if fmt.Sprint(got) != want {
		t.Errorf("%s:\n got %v\nwant %s", what, got, want)
	}
}

func facts(doc *document.Document) []string {
	var shown []string
	for _, fact := range doc.Facts {
		shown = append(shown, fmt.Sprintf("%s@%s:%d%s", fact.Kind, fact.Resource, fact.Origin.Line, show(fact.Details)))
	}
	return shown
}

func position(origin document.Origin) string {
	return fmt.Sprintf("%s:%d-%d %s", origin.File, origin.Line, origin.EndLine, origin.Name)
}
