package bundles

import (
	"bytes"
	"cmp"
	"maps"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"
	"golang.org/x/sync/errgroup"
)

// capabilities leave Rego no way to reach the network, files, the environment or the clock.
var capabilities = sync.OnceValue(func() *ast.Capabilities {
	allowed := ast.CapabilitiesForThisVersion()
	allowed.AllowNet = []string{}
	allowed.Builtins = slices.DeleteFunc(allowed.Builtins, func(builtin *ast.Builtin) bool {
		return builtin.Nondeterministic || builtin == ast.JSONMatchSchema || builtin == ast.JSONSchemaVerify
	})
	return allowed
})

// provenByTests are the stages that only look for mistakes, or that leave shipped Rego as it is.
// A test runs them, so that a user's every check need not.
var provenByTests = []ast.StageID{
	ast.StageCheckKeywordOverrides, ast.StageCheckDuplicateImports, ast.StageCheckVoidCalls, ast.StageCheckRuleConflicts,
	ast.StageCheckUndefinedFuncs, ast.StageCheckSafetyRuleHeads, ast.StageSetGraph, ast.StageCheckRecursion, ast.StageCheckTypes,
	ast.StageCheckUnsafeBuiltins, ast.StageCheckDeprecatedBuiltins, ast.StageBuildRequiredCapabilities,
	ast.StageParseMetadataBlocks, ast.StageSetAnnotationSet, ast.StageRewriteRegoMetadataCalls, ast.StageRewritePrintCalls,
	ast.StageCheckSafetyRuleBodies, ast.StageRewriteWithValues, ast.StageRewriteTestRulesForTracing, ast.StageCheckUnusedImports,
}

// Split divides rules into the groups that are best compiled side by side: each shipped area,
// whose rules share their helpers. A team's rules are left out, as With has compiled them.
func Split(rules []*Rule) [][]*Rule {
	byArea := map[string][]*Rule{}
	for _, rule := range rules {
		if len(rule.programs) == 0 {
			area := rule.Package[1]
			byArea[area] = append(byArea[area], rule)
		}
	}
	return slices.SortedFunc(maps.Values(byArea), func(a, b []*Rule) int {
		return cmp.Or(len(b)-len(a), strings.Compare(a[0].ID, b[0].ID))
	})
}

// Compile parses and compiles just these shipped rules of the set, and the Rego that they use.
func (s *Set) Compile(rules []*Rule) (*ast.Compiler, error) {
	return s.compileSkipping(rules, provenByTests)
}

func (s *Set) compileSkipping(rules []*Rule, skipped []ast.StageID) (*ast.Compiler, error) {
	needed := s.neededBy(rules)
	parsed := make([]*ast.Module, len(needed))
	var parsers errgroup.Group
	parsers.SetLimit(runtime.GOMAXPROCS(0))
	for i, m := range needed {
		parsers.Go(func() (err error) {
			parsed[i], err = m.parse()
			return err
		})
	}
	if err := parsers.Wait(); err != nil {
		return nil, err
	}
	compiler := ast.NewCompiler().WithCapabilities(capabilities()).WithSkipStages(skipped...)
	parsed = withoutUnused(needed, parsed)
	byName := make(map[string]*ast.Module, len(needed))
	for i, m := range needed {
		byName[m.name] = parsed[i]
	}
	if compiler.Compile(byName); compiler.Failed() {
		return nil, compiler.Errors
	}
	return compiler, nil
}

// neededBy follows the imports of shipped Rego.
func (s *Set) neededBy(rules []*Rule) []*module {
	packages := map[string][]*module{}
	for _, m := range s.modules {
		packages[m.pkg] = append(packages[m.pkg], m)
	}
	var needed []*module
	need := func(pkg string) {
		needed = append(needed, packages[pkg]...)
		delete(packages, pkg)
	}
	for _, rule := range rules {
		need(rule.module.pkg)
	}
	for i := 0; i < len(needed); i++ {
		for line := range bytes.Lines(needed[i].source) {
			if imported, isImport := bytes.CutPrefix(line, []byte("import data.")); isImport {
				need(string(bytes.TrimSpace(imported)))
			}
		}
	}
	return needed
}
