package tree_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/guard/guard/inputs/document"
	"github.com/guard/guard/inputs/internal/tree"
)

func TestLocate(t *testing.T) {
	const text = "base: &base\n  a: 1\n  b: 2\nuse:\n  <<: *base\n  b: 3\nscript: |\n  one\n  # two\n\nlist:\n  - x\n  - long\n    text\n# text\nsame: *base\n"
	tests := []struct {
		text string
		path document.Path
		want string
	}{
		{text, document.Path{"use", "a"}, "use.a 2:3-2"},
		{text, document.Path{"use", "b"}, "use.b 6:3-6"},
		{text, document.Path{"use", "c", 0}, "use.c[0] 4:1-6"},
		{text, document.Path{"script"}, "script 7:1-9"},
		{text, document.Path{"list", 1}, "list[1] 13:5-14"},
		{text, document.Path{"same"}, "same 16:1-16"},
		{"{\r\n\t\"a\": [1,\r\n\t\t{\"b\\/\": null}]}", document.Path{"a", 1, "b/"}, "a[1].b/ 3:4-3"},
		{`{"é":"ü","b":2}`, document.Path{"b"}, "b 1:10-1"},
		{`{a: !Ref b, c: d}`, document.Path{"c"}, "c 1:13-1"},
		{"---\na: 1\n---\n", document.Path{"a"}, "a 2:1-2"},
	}
	for _, test := range tests {
		root, err := tree.Parse("f", []byte(test.text), tree.Options{})
		if err != nil {
			t.Fatal(err)
		}
		at := tree.LocateEntry("f", root, root, test.path)
		if got := fmt.Sprintf("%s %d:%d-%d", at.Name, at.Line, at.Column, at.EndLine); got != test.want {
			t.Errorf("got %s, want %s", got, test.want)
		}
	}
}

func TestRefusals(t *testing.T) {
	bomb := "a0: &a0 [x, x]\n"
	for i := range 40 {
		bomb += fmt.Sprintf("a%d: &a%d [*a%d, *a%d]\n", i+1, i+1, i, i)
	}
	for text, want := range map[string]string{
		"a: 1\nb: 2\na: 3":                 `f:3: duplicate key "a", already defined on line 1`,
		"{\"a\": 1,\n\"a\": 2}":            "f:2: duplicate key",
		"a: 1\n---\nb: 2":                  "f:2: a second YAML document",
		"{\"a\": 1}\n{}":                   "f:2: not valid JSON: more text",
		"{\"a\":\n[1,":                     "f:2: not valid JSON: the file ends",
		"{\"a\":\n hunter2}":               "f:2: not valid JSON at column 2",
		"a: 1\nb: *hunter2":                "f:2: not valid YAML: an alias has no anchor",
		"a:\n\tb: hunter2":                 "f:2: not valid YAML",
		"```yaml\na: 1\n```":               "f:1: not valid YAML or JSON: remove the Markdown fence",
		"// hunter2\n{\n\"a\": 1}":         "f:1: not valid YAML or JSON: remove the comment",
		"a: 1\nb:\u00a0hunter2\nc: 2":      "f:2: not valid YAML or JSON: replace the non-breaking space",
		"a: &a [*a]":                       "inside its own anchor",
		"a: {{hunter2}}":                   "a key is a list or a mapping",
		"a: {<<: 1}":                       "<< takes a mapping",
		strings.Repeat("- 1\n", 1_100_000): "lines and separators",
		bomb:                               "aliases expand beyond the limit",
		strings.Repeat("- ", 300):          "nested beyond the limit",
		strings.Repeat(`{"a":`, 300):       "nested beyond the limit",
	} {
		_, err := tree.Parse("f", []byte(text), tree.Options{})
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%.30q: got %v, want %q", text, err, want)
		}
	}
}

func TestLastKeyWins(t *testing.T) {
	for _, text := range []string{"a: 1\nb: 2\na: 3", `{"a": 1, "b": 2, "a": 3}`} {
		root, err := tree.Parse("f", []byte(text), tree.Options{LastKeyWins: true})
		if err != nil || len(root.Content) != 4 || tree.Get(root, "a").Value != "3" {
			t.Errorf("%q: got %v, %v", text, root, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("a: &a {b: [1, 2]}\nc:\n  <<: *a\n  d: |\n    text\n")
	f.Add(`{"a": [1.5, true, null, "\u00e9"]}`)
	f.Fuzz(func(t *testing.T, text string) {
		root, err := tree.Parse("f", []byte(text), tree.Options{})
		if err != nil {
			if !strings.HasPrefix(err.Error(), "f:") {
				t.Errorf("error without a position: %v", err)
			}
			return
		}
		for key := range tree.Pairs(root) {
			if at := tree.LocateEntry("f", root, root, document.Path{key.Value}); at.Line < 1 || at.EndLine < at.Line {
				t.Errorf("%q is at %+v", key.Value, at)
			}
		}
	})
}
