package bundles

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/storage"
	"github.com/open-policy-agent/opa/v1/storage/inmem"

	"github.com/guard/guard/bundles/rawinput"
)

// Program is a team's Rego, compiled with all that it uses. None of it may be changed.
type Program struct {
	Compiler *ast.Compiler
	// Store holds the data files.
	Store storage.Store
	// Modules are as they were parsed, by name. Own names those that are the team's.
	Modules map[string]*ast.Module
	Own     []string
}

// NewCompiler returns a compiler that allows what a team's Rego may do, for tools that need their own.
func (p *Program) NewCompiler() *ast.Compiler {
	allowed := *capabilities()
	allowed.Builtins = append(slices.Clip(allowed.Builtins), rawinput.ParseConfig().Decl)
	return ast.NewCompiler().WithCapabilities(&allowed).WithEnablePrintStatements(true)
}

// Programs returns each folder that was added, in order.
func (s *Set) Programs() []*Program {
	programs := make([]*Program, len(s.folders))
	for i, f := range s.folders {
		programs[i] = f.program
	}
	return programs
}

// Query compiles a query that may use data.guard, as guard, and all in the set.
// The compiled query gives the variable "value" to what was a single expression.
func (s *Set) Query(text string) (*Program, ast.Body, error) {
	const file = "query"
	options := ast.ParserOptions{RegoVersion: ast.RegoV1}
	body, err := ast.ParseBodyWithOpts(text, options)
	if err != nil {
		return nil, nil, explainSyntax(file, err)
	}
	if len(body) == 0 {
		return nil, nil, errors.New("the query is empty")
	}
	// An expression that is no statement is asked for its value.
	if only := body[0]; len(body) == 1 && !strings.HasPrefix(text, "print(") && !only.Negated && !only.IsAssignment() && !only.IsEquality() {
		if captured, err := ast.ParseBodyWithOpts("value = "+strings.TrimSpace(text), options); err == nil {
			body = captured
		}
	}
	imports := []*ast.Import{{Path: ast.NewTerm(ast.MustParseRef("data.guard"))}}
	all := &folder{name: file, data: map[string]any{}}
	for _, f := range s.folders {
		all.modules = append(all.modules, f.modules...)
		mergeData(all.data, f.data)
	}
	program, err := s.compile(all, dataRefs(body, imports))
	if err != nil {
		return nil, nil, err
	}
	within := ast.NewQueryContext().WithPackage(ast.MustParsePackage("package " + file)).WithImports(imports)
	queries := program.Compiler.QueryCompiler().WithContext(within).WithEnablePrintStatements(true)
	if body, err = queries.Compile(body); err != nil {
		return nil, nil, program.explain(file, err)
	}
	return program, restoreNames(body, queries.RewrittenVars()), nil
}

// restoreNames undoes the compiler's renaming of a query's variables.
func restoreNames(body ast.Body, written map[ast.Var]ast.Var) ast.Body {
	taken := map[ast.Var]ast.Var{}
	restored, _ := ast.TransformVars(body, func(v ast.Var) (ast.Value, error) {
		if name, isRenamed := written[v]; isRenamed && (taken[name] == "" || taken[name] == v) {
			taken[name] = v
			return name, nil
		}
		return v, nil
	})
	return restored.(ast.Body)
}

// link finds the earlier folders that f relies on, and compiles it.
func (s *Set) link(f *folder) (err error) {
	for _, m := range f.modules {
		for _, ref := range f.needs(m) {
			if len(ref) == 0 || defines(f.modules, ref) || holds(f.data, ref) {
				continue
			}
			lenders := slices.DeleteFunc(slices.Clone(s.folders), func(earlier *folder) bool { return !defines(earlier.library(), ref) })
			switch {
			case len(lenders) > 1:
				return mistake(m.start(), "data.%s is in both %s and %s; rename one", strings.Join(ref, "."), lenders[0].name, lenders[1].name)
			case len(lenders) == 1:
				f.borrow(lenders[0])
			}
		}
	}
	if f.program, err = s.compile(f, nil); err != nil {
		return err
	}
	return f.checkReferences()
}

// needs returns what a file cannot do without. A conftest policy may refer to what is not there,
// and no other folder may fill that in, so only its imports count.
func (f *folder) needs(m *module) [][]string {
	if f.hasOwnRules() && !f.isConftest(m) {
		return dataRefs(m.syntax, m.syntax.Imports)
	}
	var imported [][]string
	for _, each := range m.syntax.Imports {
		imported = append(imported, dataRefs(each.Path, nil)...)
	}
	return imported
}

// hasOwnRules reports whether any rule is written for guard.
func (f *folder) hasOwnRules() bool {
	return slices.ContainsFunc(f.rules, func(rule *Rule) bool { return !rule.Conftest() })
}

func (f *folder) isConftest(m *module) bool {
	rule := f.ruleOf(m)
	return rule != nil && rule.Conftest()
}

func (f *folder) borrow(lender *folder) {
	for _, each := range append(slices.Clip(lender.lenders), lender) {
		if !slices.Contains(f.lenders, each) {
			f.lenders = append(f.lenders, each)
		}
	}
}

func (f *folder) library() []*module {
	return slices.DeleteFunc(slices.Clone(f.modules), func(m *module) bool { return isTest(m.name) || f.ruleOf(m) != nil })
}

func defines(modules []*module, ref []string) bool {
	return slices.ContainsFunc(modules, func(m *module) bool {
		return overlap(stepsOf(m.syntax.Package.Path), ref) &&
			slices.ContainsFunc(m.paths(), func(path []string) bool { return overlap(path, ref) })
	})
}

// visibleData is the folder's own with its lenders'.
func (f *folder) visibleData() (map[string]any, error) {
	data := maps.Clone(f.data)
	for _, lender := range f.lenders {
		if clash := mergeData(data, lender.data); clash != "" {
			return nil, fmt.Errorf("%s: data.%s is also set in %s, whose packages it uses", f.name, clash, lender.name)
		}
	}
	return data, nil
}

// compile adds to a folder what it borrows, and the shipped packages that it or the wanted paths reach.
func (s *Set) compile(f *folder, wanted [][]string) (*Program, error) {
	data, err := f.visibleData()
	if err != nil {
		return nil, err
	}
	program := &Program{
		Store:   inmem.NewFromObjectWithOpts(data, inmem.OptReturnASTValuesOnRead(true)),
		Modules: map[string]*ast.Module{},
	}
	modules := slices.Clone(f.modules)
	for _, m := range modules {
		program.Own = append(program.Own, m.name)
	}
	for _, lender := range f.lenders {
		modules = append(modules, lender.library()...)
	}
	unused := slices.Clone(s.modules)
	use := func(refs [][]string) {
		unused = slices.DeleteFunc(unused, func(m *module) bool {
			pkg := strings.Split(m.pkg, ".")
			isUsed := slices.ContainsFunc(refs, func(ref []string) bool { return reaches(ref, pkg) })
			if isUsed {
				modules = append(modules, m)
			}
			return isUsed
		})
	}
	use(wanted)
	for i := 0; i < len(modules); i++ {
		syntax, err := modules[i].parse()
		if err != nil {
			return nil, err
		}
		// A team's folder may be named as the shipped one is.
		key := modules[i].name
		for program.Modules[key] != nil {
			key += "'"
		}
		program.Modules[key] = syntax
		use(dataRefs(syntax, syntax.Imports))
	}
	return program, program.compile(f.name)
}

// reaches keeps a reference to all of data, or to all rules, from bringing in every shipped rule.
func reaches(ref, pkg []string) bool {
	return len(ref) > 0 && overlap(ref, pkg) && (ref[0] != "rules" || len(ref) > 1)
}

func (p *Program) compile(name string) error {
	ctx := context.Background()
	reading, err := p.Store.NewTransaction(ctx)
	if err != nil {
		return err
	}
	defer p.Store.Abort(ctx, reading)
	p.Compiler = p.NewCompiler().WithPathConflictsCheck(storage.NonEmpty(ctx, p.Store, reading))
	if p.Compiler.Compile(p.Modules); p.Compiler.Failed() {
		return p.explain(name, p.Compiler.Errors)
	}
	return nil
}
