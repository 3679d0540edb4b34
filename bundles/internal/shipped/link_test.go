package shipped

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/guard/guard/bundles/internal/manifest"
	"github.com/guard/guard/policies"
)

var (
	oneStepPath   = regexp.MustCompile(`data\["([\w.]+)"\]`)
	packageOfName = regexp.MustCompile(`^(default )?(?:\w+\.)+`)
)

func spelled(module *ast.Module) []string {
	var rules []string
	for _, rule := range module.Rules {
		for each := rule; each != nil; each = each.Else {
			// Only the formatter tells = from :=.
			each.Head.Assign = false
		}
		// A set is spelt in the order of its items, so the variables are renamed before it is.
		names := map[string]ast.Var{}
		for _, name := range generatedName.FindAllString(rule.String(), -1) {
			if names[name] == "" {
				names[name] = ast.Var(fmt.Sprintf("v%03d", len(names)))
			}
		}
		renamed, _ := ast.TransformVars(rule.Copy(), func(name ast.Var) (ast.Value, error) { return cmp.Or(names[string(name)], name), nil })
		text := oneStepPath.ReplaceAllString(renamed.(*ast.Rule).String(), "data.$1")
		rules = append(rules, packageOfName.ReplaceAllString(text, "$1"))
	}
	slices.Sort(rules)
	return rules
}

func TestLinkingGivesWhatCompilingDoes(t *testing.T) {
	library := embedded(t)
	var packages []string
	for _, rule := range library.Rules {
		if !rule.OnlyViolations {
			packages = append(packages, rule.File.Package)
		}
	}
	linked, err := library.Link(nil, packages...)
	if err != nil {
		t.Fatal(err)
	}
	compiled, err := library.Compile(packages...)
	if err != nil {
		t.Fatal(err)
	}
	tables := ast.MustParseRef("data.guard.internal.tables")
	for name, module := range compiled.Modules {
		if hasIndexedComprehension(linked, linked.Modules[name].Rules) != hasIndexedComprehension(compiled, module.Rules) {
			t.Errorf("%s is linked with other indexes", name)
		}
		ast.WalkRefs(linked.Modules[name], func(ref ast.Ref) bool {
			if len(ref) > 1 && ref[0].Equal(ast.DefaultRootDocument) && linked.RuleIndex(ref[:2]) == nil && !ref.HasPrefix(tables) {
				t.Errorf("%s: %s leads to no definition once it is linked", name, ref)
			}
			return false
		})
		if got, want := spelled(linked.Modules[name]), spelled(module); !slices.Equal(got, want) {
			t.Errorf("%s is linked with\n%s", name, strings.Join(slices.DeleteFunc(got, func(rule string) bool { return slices.Contains(want, rule) }), "\n"))
		}
	}
}

func TestThePlainIndexGivesAllThatOPAsDoes(t *testing.T) {
	library := embedded(t)
	compiled, err := library.Compile(slices.Collect(maps.Keys(library.Graph))...)
	if err != nil {
		t.Fatal(err)
	}
	indexes := map[*ast.TreeNode]ast.RuleIndex{}
	compiled.RuleTree.DepthFirst(func(node *ast.TreeNode) bool {
		if node.Index != nil {
			indexes[node], node.Index = node.Index, nil
		}
		return false
	})
	if len(indexes) == 0 {
		t.Fatal("there are no definitions")
	}
	indexPlainly(compiled.RuleTree)
	for node, index := range indexes {
		got, _ := node.Index.Lookup(nothingKnown{})
		want, _ := index.Lookup(nothingKnown{})
		if got.Kind != want.Kind || got.Default != want.Default || got.OnlyGroundRefs != want.OnlyGroundRefs || got.EarlyExit != want.EarlyExit ||
			!slices.Equal(got.Rules, want.Rules) || !maps.EqualFunc(got.Else, want.Else, slices.Equal) {
			t.Errorf("%s: got %+v, want %+v", node.Values[0].Ref(), got, want)
		}
	}
}

// nothingKnown lets an index rule nothing out.
type nothingKnown struct{}

func (nothingKnown) Resolve(ast.Ref) (ast.Value, error) { return nil, ast.UnknownValueErr{} }

func TestTheCompiledRulesAreCurrent(t *testing.T) {
	texts, err := embedded(t).Precompile()
	if err != nil {
		t.Fatal(err)
	}
	for name, text := range texts {
		if stored, _ := fs.ReadFile(policies.FS(), manifest.Folder+"/"+name); string(stored) != text {
			t.Errorf("%s is stale; run: go generate ./policies", name)
		}
	}
}

func TestAChangedHelperIsNeverLinkedAsItWas(t *testing.T) {
	files := fstest.MapFS{
		"guard/a.rego":        {Data: []byte("package guard\nlimit := 1")},
		"rules/a/b/rule.rego": {Data: []byte(declaration + "import data.guard\ndeny contains guard.limit")},
	}
	link := func() error {
		library, err := Read(files)
		if err == nil {
			_, err = library.Link(nil, "rules.a.b")
		}
		return err
	}
	library, err := Read(files)
	if err != nil {
		t.Fatal(err)
	}
	texts, err := library.Precompile()
	for name, text := range texts {
		files[manifest.Folder+"/"+name] = &fstest.MapFile{Data: []byte(text)}
	}
	if err != nil || link() != nil {
		t.Fatal(err, link())
	}
	files["guard/a.rego"].Data = []byte("package guard\nlimit := 2")
	if link() == nil {
		t.Error("the earlier helper was linked")
	}
}
