package bundles

import (
	"regexp"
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

// Compile parses and compiles just these rules of the set, and the Rego that they use.
func (s *Set) Compile(rules []*Rule) (*ast.Compiler, error) {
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
	byName := make(map[string]*ast.Module, len(needed))
	for i, m := range needed {
		byName[m.name] = parsed[i]
	}
	compiler := ast.NewCompiler().WithCapabilities(capabilities())
	if compiler.Compile(byName); compiler.Failed() {
		return nil, compiler.Errors
	}
	return compiler, nil
}

var libraryImport = regexp.MustCompile(`(?m)^import data\.([\w.]+)`)

// neededBy follows the imports of shipped Rego. A team's may reach anything by any spelling,
// so with a team's rule comes everything that is not another rule.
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
	if slices.ContainsFunc(needed, func(m *module) bool { return !m.shipped }) {
		for _, m := range s.modules {
			if !m.shipped || !strings.HasPrefix(m.pkg, "rules.") {
				need(m.pkg)
			}
		}
	}
	for i := 0; i < len(needed); i++ {
		for _, imported := range libraryImport.FindAllSubmatch(needed[i].source, -1) {
			need(string(imported[1]))
		}
	}
	return needed
}
