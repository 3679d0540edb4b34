package engine

import (
	"context"
	"errors"
	"fmt"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/topdown"

	"github.com/guard/guard/bundles"
)

// evaluate returns the rule's deny set.
func (e *Engine) evaluate(ctx context.Context, rule *bundles.Rule, input *ast.Term, shared *memo) (denied ast.Set, err error) {
	if e.options.Running != nil {
		defer e.options.Running(rule.ID)()
	}
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("evaluation panicked: %v", cause)
		}
	}()
	cancel := topdown.NewCancel()
	defer context.AfterFunc(ctx, cancel.Cancel)()

	deny := ast.DefaultRootRef.Copy()
	for _, step := range rule.Package {
		deny = append(deny, ast.StringTerm(step))
	}
	deny = append(deny, ast.StringTerm("deny"))
	const answer = ast.Var("denied")
	query := topdown.NewQuery(ast.NewBody(ast.Equality.Expr(ast.NewTerm(deny), ast.NewTerm(answer)))).
		WithCompiler(e.compilerOf(rule)).
		WithInput(input).
		WithCancel(cancel).
		WithVirtualCache(shared.forQuery()).
		// Otherwise a builtin's error would silently drop the finding.
		WithStrictBuiltinErrors(true)
	err = query.Iter(ctx, func(result topdown.QueryResult) error {
		denied, _ = result[answer].Value.(ast.Set)
		return nil
	})
	if err == nil && denied == nil {
		err = errors.New("it must define `deny contains guard.finding(...)`")
	}
	return denied, err
}
