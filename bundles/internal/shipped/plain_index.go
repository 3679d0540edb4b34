package shipped

import (
	"maps"
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
)

// plainIndex is an ast.RuleIndex that rules nothing out. A shipped definition has few bodies, and
// trying them all costs less than building OPA's index and searching it at each reference.
type plainIndex struct{ all ast.IndexResult }

// indexPlainly gives each definition in the tree such an index.
func indexPlainly(tree *ast.TreeNode) {
	tree.DepthFirst(func(node *ast.TreeNode) bool {
		rules := node.Values
		// A head with a variable key answers for the heads below it too.
		keyed := slices.ContainsFunc(rules, func(rule *ast.Rule) bool { return !rule.Head.Ref().IsGround() })
		if keyed {
			rules = nil
			node.DepthFirst(func(below *ast.TreeNode) bool {
				rules = append(rules, below.Values...)
				return false
			})
		}
		if index := new(plainIndex); index.Build(rules) {
			node.Index = index
		}
		return keyed
	})
}

func (p *plainIndex) Build(rules []*ast.Rule) bool {
	if len(rules) == 0 {
		return false
	}
	p.all = ast.IndexResult{Kind: rules[0].Head.RuleKind(), OnlyGroundRefs: true, EarlyExit: true}
	var agreed *ast.Term
	for _, rule := range rules {
		if rule.Default {
			p.all.Default = rule
			continue
		}
		p.all.Rules = append(p.all.Rules, rule)
		p.all.OnlyGroundRefs = p.all.OnlyGroundRefs && rule.Head.Ref().IsGround()
		for branch := rule; branch != nil; branch = branch.Else {
			if branch != rule {
				p.addElse(rule, branch)
			}
			// The first answer will do when no body could give another.
			value := branch.Head.Value
			p.all.EarlyExit = p.all.EarlyExit && branch.Head.DocKind() == ast.CompleteDoc && value.IsGround() && (agreed == nil || agreed.Equal(value))
			agreed = value
		}
	}
	return true
}

func (p *plainIndex) addElse(rule, branch *ast.Rule) {
	if p.all.Else == nil {
		p.all.Else = map[*ast.Rule][]*ast.Rule{}
	}
	p.all.Else[rule] = append(p.all.Else[rule], branch)
}

// Lookup returns a copy, as OPA changes the result and then hands it to its pool.
func (p *plainIndex) Lookup(ast.ValueResolver) (*ast.IndexResult, error) {
	result := ast.IndexResultPool.Get()
	rules, branches := result.Rules[:0], result.Else
	if clear(branches); branches == nil {
		branches = map[*ast.Rule][]*ast.Rule{}
	}
	maps.Copy(branches, p.all.Else)
	rules = append(rules, p.all.Rules...)
	*result = p.all
	result.Rules, result.Else = rules, branches
	return result, nil
}

func (p *plainIndex) AllRules(resolver ast.ValueResolver) (*ast.IndexResult, error) {
	return p.Lookup(resolver)
}
