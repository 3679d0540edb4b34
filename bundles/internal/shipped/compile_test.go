package shipped

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/guard/guard/bundles/internal/regofile"
	"github.com/guard/guard/policies"
)

var generatedName = regexp.MustCompile(`__local\d+_+`)

// renumbered spells a rule with the compiler's own variables named by first use.
func renumbered(rule *ast.Rule) string {
	names := map[string]string{}
	return generatedName.ReplaceAllStringFunc(rule.String(), func(name string) string {
		if names[name] == "" {
			names[name] = "_" + strconv.Itoa(len(names))
		}
		return names[name]
	})
}

// TestSkippedStagesChangeNothing is the proof that provenByTests stands on.
func TestSkippedStagesChangeNothing(t *testing.T) {
	library, byArea := embedded(t), map[string][]string{}
	for _, rule := range library.Rules {
		byArea[rule.Path()[1]] = append(byArea[rule.Path()[1]], rule.File.Package)
	}
	for _, packages := range byArea {
		quick, err := library.Compile(packages...)
		if err != nil {
			t.Fatal(err)
		}
		thorough, err := library.compileSkipping(packages, nil)
		if err != nil {
			t.Fatal(err)
		}
		for name, module := range thorough.Modules {
			for i, want := range module.Rules {
				if got := quick.Modules[name].Rules[i]; renumbered(got) != renumbered(want) {
					t.Errorf("%s: write each expression after those that it needs; OPA would make\n%s\nof\n%s", want.Location, want, got)
				}
			}
		}
	}
}

func embedded(t *testing.T) *Library {
	t.Helper()
	library, err := Read(policies.FS())
	if err != nil {
		t.Fatal(err)
	}
	return library
}

// With --only, no other rule brings in a helper that this one's line in the manifest has missed.
func TestEachRuleCompilesAlone(t *testing.T) {
	library := embedded(t)
	for _, rule := range library.Rules {
		if !rule.OnlyViolations {
			wantWhole(t, library, rule.File.Package)
		}
	}
}

// wantWhole compiles a package, and fails on each reference that leads to nothing.
func wantWhole(t *testing.T, library *Library, pkg string) *ast.Compiler {
	t.Helper()
	findUnbound := []ast.StageID{ast.StageCheckUndefinedFuncs, ast.StageCheckSafetyRuleHeads, ast.StageCheckSafetyRuleBodies}
	skipped := slices.DeleteFunc(slices.Clone(provenByTests), func(stage ast.StageID) bool { return slices.Contains(findUnbound, stage) })
	compiler, err := library.compileSkipping([]string{pkg}, skipped)
	if err != nil {
		t.Fatalf("%s: %v", pkg, err)
	}
	for _, module := range compiler.Modules {
		regofile.VisitDataRefs(module, nil, func(path []string, at *ast.Term) {
			ref := ast.DefaultRootRef.Copy()
			for _, step := range path {
				ref = append(ref, ast.StringTerm(step))
			}
			if len(compiler.GetRules(ref)) == 0 && !isFactsTable(path) {
				t.Errorf("%s: %s is not compiled with %s", at.Location, ref, pkg)
			}
		})
	}
	return compiler
}

func isFactsTable(path []string) bool {
	return strings.HasPrefix(strings.Join(path, "."), "guard.internal.tables")
}

const declaration = "# METADATA\n# title: T\n# custom: {severity: error, types: [T], remedy: R}\npackage rules.a.b\n"

func libraryWith(t *testing.T, rule string) *Library {
	t.Helper()
	library, err := Read(fstest.MapFS{
		"guard/a.rego":              {Data: []byte("package guard\nsecret(x) := _mark(x)\nviolations := set()")},
		"guard/b.rego":              {Data: []byte("package guard\n_mark(x) := x\nunused := 1")},
		"guard/internal/eks/a.rego": {Data: []byte("package guard.internal.eks\nimport data.guard as g\nhide(x) := g.secret(x)\nnames := {1}")},
		"rules/a/b/rule.rego":       {Data: []byte(declaration + rule)},
	})
	if err != nil {
		t.Fatal(err)
	}
	return library
}

func TestWhatARuleReachesIsFoundInEverySpelling(t *testing.T) {
	for rule, want := range map[string]string{
		"import data.guard.internal.eks as kube\ndeny := kube.names":   "deny names",
		"import data.guard.internal\ndeny := internal.eks.names":       "deny names",
		"deny := data.guard.internal[\"eks\"].names":                   "deny names",
		"import data.guard.internal.eks.hide as h\ndeny contains h(1)": "_mark deny hide secret",
		"import data.guard.internal.eks\ndeny := eks[input.name]":      "_mark deny hide names secret",
		"import data.guard\ndeny[guard.secret(1)].x := 1":              "_mark deny secret",
		"import data.guard\ndeny := 1 if false\nelse := guard.unused":  "deny unused",
		"# guard.secret(\ndeny contains \"guard.secret(\"":             "deny",
	} {
		library := libraryWith(t, rule)
		var names []string
		for _, module := range wantWhole(t, library, "rules.a.b").Modules {
			for _, definition := range module.Rules {
				names = append(names, regofile.NameOf(definition))
			}
		}
		if slices.Sort(names); strings.Join(names, " ") != want {
			t.Errorf("%s\nis compiled with %v, want %s", rule, names, want)
		}
		if got := library.Graph.MarksSecrets("rules.a.b"); got != strings.Contains(want, "secret") {
			t.Errorf("%s\nmarks secrets: %t", rule, got)
		}
	}
}

func TestARuleThatOnlyReportsViolationsIsRecognised(t *testing.T) {
	const plain = "import data.guard\ndeny contains found if some found in guard.violations"
	for rule, want := range map[string]bool{
		plain: true,
		"import data.guard as g\ndeny contains v if { some v in g.violations }": true,
		plain + "\ndeny contains 1": false,
		plain + "[input.x]":         false,
		plain + " with input as 1":  false,
		"import data.guard\ndeny contains v if { some v in guard.violations; v.x }":      false,
		"import data.guard\ndeny contains guard.secret(v) if some v in guard.violations": false,
		"import data.guard\ndeny contains k if some k, _ in guard.violations":            false,
	} {
		if got := libraryWith(t, rule).Rules[0].OnlyViolations; got != want {
			t.Errorf("%s\ngives %t", rule, got)
		}
	}
}
