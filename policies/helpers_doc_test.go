package policies_test

import (
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/guard/guard/policies"
)

var rewriteHelpers = flag.Bool("update-helpers", false, "write docs/helpers.md again")

const helpersIntro = `# Helpers

What a rule can import; [Writing rules](rules.md) shows them in use. An *entry* is ` + "`[resource, key, key...]`" + `.
Packages under ` + "`guard.internal`" + `, and names that start with an underscore, may change in any release.

This page is generated from the library's METADATA by ` + "`go test ./policies -run Helpers -update-helpers`.\n"

func TestHelpersPageIsCurrent(t *testing.T) {
	const page = "../docs/helpers.md"
	packages := map[string][]*ast.Module{}
	err := fs.WalkDir(policies.FS(), "guard", func(name string, _ fs.DirEntry, err error) error {
		if path.Ext(name) != ".rego" || strings.HasSuffix(name, "_test.rego") || strings.Contains(name, "/internal/") {
			return err
		}
		source, _ := fs.ReadFile(policies.FS(), name)
		module, err := ast.ParseModuleWithOpts(name, string(source), ast.ParserOptions{ProcessAnnotation: true})
		if err == nil {
			packages[module.Package.Path.String()] = append(packages[module.Package.Path.String()], module)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	text := helpersIntro
	for _, name := range slices.Sorted(maps.Keys(packages)) {
		text += describePackage(t, name, packages[name])
	}
	if *rewriteHelpers {
		if err := os.WriteFile(page, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if written, _ := os.ReadFile(page); string(written) != text {
		t.Error("docs/helpers.md is stale; run: go test ./policies -run Helpers -update-helpers")
	}
}

func describePackage(t *testing.T, name string, modules []*ast.Module) string {
	t.Helper()
	oneLine := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	var about, rows strings.Builder
	listed := map[string]bool{}
	for _, module := range modules {
		for _, block := range module.Annotations {
			if block.Scope == "package" && block.Description != "" {
				about.WriteString(oneLine(block.Description) + "\n\n")
			}
		}
		for _, rule := range module.Rules {
			helper := rule.Head.Ref()[0].String()
			if listed[helper] || strings.HasPrefix(helper, "_") {
				continue
			}
			if listed[helper] = true; len(rule.Annotations) == 0 {
				t.Errorf("%s: %s is public, so it needs METADATA with a description", rule.Location, helper)
				continue
			}
			if len(rule.Head.Args) > 0 {
				helper += rule.Head.Args.String()
			}
			fmt.Fprintf(&rows, "| `%s` | %s |\n", helper, strings.ReplaceAll(oneLine(rule.Annotations[0].Description), "|", `\|`))
		}
	}
	return fmt.Sprintf("\n## `import %s`\n\n%s| Helper | Meaning |\n|---|---|\n%s", name, &about, &rows)
}
