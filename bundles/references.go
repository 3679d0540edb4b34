package bundles

import (
	"errors"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
)

// dataRefs returns the fixed start of each reference into data, with imports resolved.
func dataRefs(node any, imports []*ast.Import) [][]string {
	var refs [][]string
	visitDataRefs(node, imports, func(path []string, _ *ast.Term) { refs = append(refs, path) })
	return refs
}

func visitDataRefs(node any, imports []*ast.Import, visit func(path []string, at *ast.Term)) {
	starts := map[ast.Var][]string{"data": nil}
	for _, imported := range imports {
		if ref, isRef := imported.Path.Value.(ast.Ref); isRef && ref.HasPrefix(ast.DefaultRootRef) {
			starts[imported.Name()] = stepsOf(ref)
		}
	}
	var visitor *ast.GenericVisitor
	visitor = ast.NewGenericVisitor(func(node any) bool {
		switch node := node.(type) {
		case *ast.Package, *ast.Import:
			return true
		case *ast.Term:
			ref, isRef := node.Value.(ast.Ref)
			if !isRef {
				ref = ast.Ref{node}
			}
			head, isVar := ref[0].Value.(ast.Var)
			start, isData := starts[head]
			if !isVar || !isData {
				return false
			}
			visit(slices.Concat(start, stepsOf(ref)), node)
			for _, step := range ref[1:] {
				visitor.Walk(step)
			}
			return true
		}
		return false
	})
	visitor.Walk(node)
}

// checkReferences refuses a reference to something that is not there, which Rego takes for false.
// So no other folder can supply it either. conftest allows one, and so its policies are let be.
func (f *folder) checkReferences() error {
	if !f.hasOwnRules() {
		return nil
	}
	data, _ := f.visibleData() // It has compiled.
	var mistakes []error
	for _, m := range f.modules {
		if f.isConftest(m) || isTest(m.name) {
			continue
		}
		visitDataRefs(f.program.Compiler.Modules[m.name], nil, func(path []string, at *ast.Term) {
			if len(path) > 0 && path[0] != conftestArea && !holds(data, path) && !f.program.defines(path) {
				name := "data." + strings.Join(path, ".")
				mistakes = append(mistakes, mistake(at.Location, "nothing defines %s%s", name, f.program.suggest(name)))
			}
		})
	}
	return errors.Join(mistakes...)
}

func (p *Program) defines(path []string) bool {
	node := p.Compiler.RuleTree.Child(ast.DefaultRootDocument.Value)
	for _, step := range path {
		if node == nil || len(node.Values) > 0 {
			break
		}
		node = node.Child(ast.String(step))
	}
	return node != nil
}
