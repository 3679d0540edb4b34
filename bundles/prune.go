package bundles

import (
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
)

// withoutUnused returns shipped modules without the helpers that no rule among them reaches.
// It goes by names alone, so it may keep too much but never too little.
func withoutUnused(modules []*module, parsed []*ast.Module) []*ast.Module {
	definitions := map[string][]*ast.Rule{}
	var reached []*ast.Rule
	for i, m := range modules {
		if strings.HasPrefix(m.pkg, "rules.") {
			reached = append(reached, parsed[i].Rules...)
			continue
		}
		owner := m.pkg[strings.LastIndex(m.pkg, ".")+1:]
		for _, rule := range parsed[i].Rules {
			name := owner + "." + rule.Head.Ref()[0].String()
			definitions[name] = append(definitions[name], rule)
		}
	}
	used := map[*ast.Rule]bool{}
	for i := 0; i < len(reached); i++ {
		used[reached[i]] = true
		for _, name := range namesIn(reached[i]) {
			reached = append(reached, definitions[name]...)
			delete(definitions, name)
		}
	}
	pruned := make([]*ast.Module, len(parsed))
	for i, whole := range parsed {
		part := *whole
		part.Comments = nil
		part.Rules = slices.DeleteFunc(slices.Clone(whole.Rules), func(rule *ast.Rule) bool { return !used[rule] })
		pruned[i] = &part
	}
	return pruned
}

// namesIn returns what a rule may refer to, each as the last step of a package and a name.
// Shipped Rego imports packages under their own names.
func namesIn(rule *ast.Rule) []string {
	path := rule.Module.Package.Path
	own, _ := path[len(path)-1].Value.(ast.String)
	var names []string
	ast.WalkTerms(rule, func(term *ast.Term) bool {
		switch value := term.Value.(type) {
		case ast.Var:
			names = append(names, string(own)+"."+string(value))
		case ast.Ref:
			for i := 1; i < len(value); i++ {
				names = append(names, stepName(value[i-1])+"."+stepName(value[i]))
			}
		}
		return false
	})
	return names
}

func stepName(step *ast.Term) string {
	switch value := step.Value.(type) {
	case ast.Var:
		return string(value)
	case ast.String:
		return string(value)
	}
	return ""
}
