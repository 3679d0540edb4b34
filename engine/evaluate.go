package engine

import (
	"context"
	"errors"
	"fmt"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/topdown"

	"github.com/guard/guard/bundles"
)

var errNoDeny = errors.New("it must define `deny contains guard.finding(...)`")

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

	const answer = ast.Var("denied")
	query := topdown.NewQuery(ast.NewBody(ast.Equality.Expr(refTo(rule, "deny"), ast.NewTerm(answer)))).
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
		err = errNoDeny
	}
	return denied, err
}

// refTo refers to a name in the rule's package.
func refTo(rule *bundles.Rule, name string) *ast.Term {
	ref := ast.DefaultRootRef.Copy()
	for _, step := range rule.Package {
		ref = append(ref, ast.StringTerm(step))
	}
	return ast.NewTerm(append(ref, ast.StringTerm(name)))
}
