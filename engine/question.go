package engine

import (
	"context"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/topdown"

	"github.com/guard/guard/bundles"
	"github.com/guard/guard/bundles/rawinput"
	"github.com/guard/guard/engine/internal/debug"
)

// question is something to ask of a program.
type question struct {
	program *bundles.Program
	input   *ast.Term
	log     *debug.Log
	with    []*ast.With
	// tolerated, when set, gathers the errors of builtins, which otherwise end the evaluation.
	tolerated *[]topdown.Error
}

// valueOf returns nil when the name is undefined in the rule's package.
func (q *question) valueOf(ctx context.Context, rule *bundles.Rule, name string) (value ast.Value, err error) {
	const answer = ast.Var("answer")
	asked := ast.Equality.Expr(refTo(rule, name), ast.NewTerm(answer))
	asked.With = q.with
	err = q.ask(ctx, ast.NewBody(asked), func(result topdown.QueryResult) error {
		value = result[answer].Value
		return nil
	})
	return value, err
}

func (q *question) ask(ctx context.Context, body ast.Body, each func(topdown.QueryResult) error) error {
	cancel := topdown.NewCancel()
	defer context.AfterFunc(ctx, cancel.Cancel)()
	parseConfig := rawinput.ParseConfig()
	query := topdown.NewQuery(body).WithCompiler(q.program.Compiler).WithInput(q.input).WithCancel(cancel).
		WithBuiltins(map[string]*topdown.Builtin{parseConfig.Decl.Name: parseConfig}).
		WithStrictBuiltinErrors(q.tolerated == nil).WithBuiltinErrorList(q.tolerated).
		WithPrintHook(q.log).WithQueryTracer(q.log).WithIndexing(!q.log.Enabled())
	if store := q.program.Store; store != nil {
		reading, err := store.NewTransaction(ctx)
		if err != nil {
			return err
		}
		defer store.Abort(ctx, reading)
		query = query.WithStore(store).WithTransaction(reading)
	}
	return query.Iter(ctx, each)
}
