package shipped

import (
	"errors"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/guard/guard/bundles/internal/manifest"
	"github.com/guard/guard/bundles/internal/precompiled"
	"github.com/guard/guard/bundles/internal/regofile"
)

// compiledSuffix ends the name of a file of the manifest that holds compiled definitions. A line is a
// package's folder and checksum, and then with tabs between, for each definition its file, name and code.
const compiledSuffix = ".compiled"

// groupingMark starts the code of a definition that has an indexed comprehension.
const groupingMark = "+"

// Precompile returns the text of each file of compiled definitions, by its name in the manifest's folder.
func (l *Library) Precompile() (map[string]string, error) {
	wanted := slices.DeleteFunc(slices.Clone(l.packages), func(p *manifest.Package) bool { return p.OnlyViolations })
	names := make([]string, len(wanted))
	for i, p := range wanted {
		names[i] = p.Name()
	}
	compiler, err := l.Compile(names...)
	if err != nil {
		return nil, err
	}
	lines := map[string][]string{}
	for _, p := range wanted {
		fields := []string{p.Folder, p.Checksum()}
		for _, definition := range p.Definitions() {
			rules := keepOnly([]string{definition.Name}, compiler.Modules[definition.File]).Rules
			code, err := precompiled.Encode(rules)
			if err != nil {
				return nil, err
			}
			if hasIndexedComprehension(compiler, rules) {
				code = groupingMark + code
			}
			fields = append(fields, strings.TrimPrefix(definition.File, p.FileName(""))+" "+definition.Name+" "+code)
		}
		lines[p.Area()] = append(lines[p.Area()], strings.Join(fields, "\t")+"\n")
	}
	texts := map[string]string{}
	for area, listed := range lines {
		texts[area+compiledSuffix] = manifest.Heading + strings.Join(listed, "")
	}
	return texts, nil
}

// store finds compiled definitions. It reads an area's file when that is first asked for.
type store struct {
	files fs.FS
	lock  sync.Mutex
	lines map[string]map[string]string
}

// codeOf returns the code of a package's definitions, by file and name, or nil when it is stale.
func (s *store) codeOf(p *manifest.Package) map[[2]string]string {
	s.lock.Lock()
	defer s.lock.Unlock()
	if s.lines[p.Area()] == nil {
		text, _ := fs.ReadFile(s.files, manifest.Folder+"/"+p.Area()+compiledSuffix) // A missing file is a stale one.
		s.lines[p.Area()] = manifest.Lines(string(text))
	}
	fields, isFresh := strings.CutPrefix(s.lines[p.Area()][p.Folder], p.Checksum()+"\t")
	if !isFresh {
		return nil
	}
	code := map[[2]string]string{}
	for field := range strings.SplitSeq(fields, "\t") {
		file, rest, _ := strings.Cut(field, " ")
		name, text, _ := strings.Cut(rest, " ")
		code[[2]string{p.FileName(file), name}] = text
	}
	return code
}

var errStale = errors.New("the manifest is stale; run: go generate ./policies")

// Link is Compile from the manifest, which leaves OPA only its tree to build. The rules keep no
// source text, so they cannot be traced. It fails when any package that they need has changed since.
// A definition's path is one step, as in data["rules.s3.bucket_name.deny"].
// Calls of the replaced helpers, which are keyed by their paths, go to builtins instead.
func (l *Library) Link(replaced map[string]*ast.Builtin, packages ...string) (*ast.Compiler, error) {
	reached := l.Graph.Reach(packages...)
	paths, defined := make([]string, len(reached)), make(map[string]bool, len(reached))
	for i, definition := range reached {
		paths[i] = l.packageOf[definition.File].Name() + "." + definition.Name
		defined[paths[i]] = true
	}
	decoder := precompiled.NewDecoder(replaced, defined)
	code, modules := map[*manifest.Package]map[[2]string]string{}, map[string]*ast.Module{}
	rules, grouping := map[string][]*ast.Rule{}, map[string][]*ast.Rule{}
	for i, definition := range reached {
		p := l.packageOf[definition.File]
		if code[p] == nil {
			code[p] = l.compiled.codeOf(p)
		}
		text, groups := strings.CutPrefix(code[p][[2]string{definition.File, definition.Name}], groupingMark)
		decoded, err := decoder.Decode(text, definition.File, paths[i])
		if err != nil || len(decoded) == 0 {
			return nil, errStale
		}
		if groups {
			grouping[definition.File] = append(grouping[definition.File], decoded...)
		}
		if rules[definition.File] = append(rules[definition.File], decoded...); modules[definition.File] == nil {
			modules[definition.File] = &ast.Module{Package: &ast.Package{Path: ast.DefaultRootRef}}
		}
	}
	return index(modules, rules, grouping, replaced)
}

// index has OPA build its tree and its index of comprehensions over compiled rules, which are keyed as their modules are.
func index(modules map[string]*ast.Module, rules, grouping map[string][]*ast.Rule, replaced map[string]*ast.Builtin) (*ast.Compiler, error) {
	// The compiler copies what it is given, so the rules go in once it has begun.
	fillWith := func(rules map[string][]*ast.Rule) ast.CompilerStageDefinition {
		return ast.CompilerStageDefinition{Name: "fill", Stage: func(compiler *ast.Compiler) *ast.Error {
			for name, module := range compiler.Modules {
				module.Rules = rules[name]
				for _, rule := range module.Rules {
					for ; rule != nil; rule = rule.Else {
						rule.Module = module
					}
				}
			}
			return nil
		}}
	}
	allowed := *regofile.Capabilities()
	allowed.Builtins = slices.AppendSeq(slices.Clip(allowed.Builtins), maps.Values(replaced))
	needed := []ast.StageID{
		ast.StageRemoveImports, ast.StageSetModuleTree, ast.StageSetRuleTree, ast.StageBuildComprehensionIndices,
	}
	skipped := slices.DeleteFunc(ast.AllStages(), func(stage ast.StageID) bool { return slices.Contains(needed, stage) })
	compiler := ast.NewCompiler().WithCapabilities(&allowed).WithSkipStages(skipped...).
		WithStageAfterID(ast.StageRemoveImports, fillWith(rules)).
		// The search for comprehensions to index is slow, so it is shown only the rules that have one.
		WithStageAfterID(ast.StageSetRuleTree, fillWith(grouping)).
		WithStageAfterID(ast.StageBuildComprehensionIndices, fillWith(rules))
	if compiler.Compile(modules); compiler.Failed() {
		return nil, compiler.Errors
	}
	indexPlainly(compiler.RuleTree)
	return compiler, nil
}

// hasIndexedComprehension reports whether OPA evaluates a comprehension in these rules once for all its keys.
func hasIndexedComprehension(compiler *ast.Compiler, rules []*ast.Rule) (has bool) {
	for _, rule := range rules {
		ast.WalkTerms(rule, func(term *ast.Term) bool {
			has = has || compiler.ComprehensionIndex(term) != nil
			return has
		})
	}
	return has
}
