package manifest

import (
	"errors"
	"runtime"
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
	"golang.org/x/sync/errgroup"

	"github.com/guard/guard/bundles/internal/metadata"
	"github.com/guard/guard/bundles/internal/regofile"
	"github.com/guard/guard/bundles/internal/usage"
)

func analyseAll(packages []*Package) error {
	mistakes := make([]error, len(packages))
	var analysing errgroup.Group
	analysing.SetLimit(runtime.GOMAXPROCS(0))
	for i, p := range packages {
		analysing.Go(func() error {
			mistakes[i] = p.analyse()
			return nil
		})
	}
	return errors.Join(append(mistakes, analysing.Wait())...)
}

// analyse fills the package's entry from its syntax tree.
func (p *Package) analyse() error {
	p.Entry = Entry{}
	parsed := map[string]*ast.Module{}
	for _, source := range p.Sources {
		file, err := regofile.Parse(p.FileName(source.Name), source.Text)
		if err != nil {
			return err
		}
		if !slices.Equal(file.PackagePath(), p.Path()) {
			return regofile.Mistake(file.Start(), "a file in this folder needs the package %s", p.Name())
		}
		if parsed[source.Name] = file.Syntax; metadata.IsRulePackage(p.Path()) {
			if err := p.analyseRule(file); err != nil {
				return err
			}
		}
	}
	p.setDefinitions(usage.Definitions(parsed))
	return nil
}

func (p *Package) analyseRule(file *regofile.File) error {
	if file.PackageMetadata() == nil {
		return regofile.Mistake(file.Start(), "a rule needs a METADATA comment right above this line")
	}
	meta, err := metadata.Read(file)
	if err != nil {
		return err
	}
	p.Metadata, p.OnlyViolations = *meta, reportsOnlyViolations(file.Syntax)
	return nil
}

// reportsOnlyViolations recognises `deny contains found if some found in guard.violations` as a
// file's only deny, whatever the variable and the import are called.
func reportsOnlyViolations(syntax *ast.Module) bool {
	denies := slices.DeleteFunc(slices.Clone(syntax.Rules), func(rule *ast.Rule) bool { return regofile.NameOf(rule) != "deny" })
	if len(denies) != 1 || denies[0].Head.Key == nil || len(denies[0].Body) != 1 || len(denies[0].Body[0].With) > 0 {
		return false
	}
	declared, isSome := denies[0].Body[0].Terms.(*ast.SomeDecl)
	if !isSome {
		return false
	}
	member, _ := declared.Symbols[0].Value.(ast.Call)
	if len(member) != 3 || !member[1].Equal(denies[0].Head.Key) {
		return false
	}
	_, isVariable := member[1].Value.(ast.Var)
	collection, _ := member[2].Value.(ast.Ref)
	paths := regofile.DataRefs(member[2], syntax.Imports)
	return isVariable && len(collection) > 0 && len(regofile.Steps(collection)) == len(collection)-1 &&
		len(paths) == 1 && slices.Equal(paths[0], []string{"guard", "violations"})
}
