package evaluate

import (
	"context"
	"errors"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/metrics"
	"github.com/open-policy-agent/opa/v1/topdown"

	"github.com/guard/guard/bundles"
	"github.com/guard/guard/bundles/rawinput"
	"github.com/guard/guard/engine/internal/debug"
)

// query builds every call into OPA's evaluator.
type query struct {
	program *bundles.Program
	input   *ast.Term
	// log is set for a rule that is watched, and shared for one that is not.
	log    *debug.Log
	shared *helperCache
	// native serves the calls that linking a shipped rule has replaced.
	native map[string]*topdown.Builtin
	with   []*ast.With
	// tolerated, when set, gathers the errors of builtins, which otherwise end the evaluation.
	tolerated *[]topdown.Error
}

var errNoDeny = errors.New("it must define `deny contains guard.finding(...)`")

// denied returns the deny set that a body asks for.
func (q *query) denied(ctx context.Context, body ast.Body) (ast.Set, error) {
	value, err := q.answerTo(ctx, body)
	if err != nil {
		return nil, err
	}
	denied, isSet := value.(ast.Set)
	if !isSet {
		return nil, errNoDeny
	}
	return denied, nil
}

// valueOf returns nil when the name is undefined in the rule's package.
func (q *query) valueOf(ctx context.Context, rule *bundles.Rule, name string) (ast.Value, error) {
	body := askingFor(refTo(rule, name))
	body[0].With = q.with
	return q.answerTo(ctx, body)
}

const answer = ast.Var("answer")

func askingFor(ref *ast.Term) ast.Body {
	return ast.NewBody(ast.Equality.Expr(ref, ast.NewTerm(answer)))
}

func (q *query) answerTo(ctx context.Context, body ast.Body) (value ast.Value, err error) {
	err = q.ask(ctx, body, func(result topdown.QueryResult) error {
		value = result[answer].Value
		return nil
	})
	return value, err
}

func (q *query) ask(ctx context.Context, body ast.Body, each func(topdown.QueryResult) error) error {
	evaluation := topdown.NewQuery(body).WithCompiler(q.program.Compiler).WithInput(q.input).WithCancel(untilDone{ctx}).
		WithVirtualCache(q.shared.forQuery()).WithBuiltins(q.native).WithMetrics(metrics.NoOp()).
		// Otherwise a builtin's error would silently drop the finding.
		WithStrictBuiltinErrors(q.tolerated == nil).WithBuiltinErrorList(q.tolerated)
	if q.log != nil {
		parseConfig := rawinput.ParseConfig()
		evaluation = evaluation.WithBuiltins(map[string]*topdown.Builtin{parseConfig.Decl.Name: parseConfig}).
			WithPrintHook(q.log).WithQueryTracer(q.log).WithIndexing(!q.log.Enabled())
	}
	if store := q.program.Store; store != nil {
		reading, err := store.NewTransaction(ctx)
		if err != nil {
			return err
		}
		defer store.Abort(ctx, reading)
		evaluation = evaluation.WithStore(store).WithTransaction(reading)
	}
	return evaluation.Iter(ctx, each)
}

// untilDone ends an evaluation with its context.
type untilDone struct{ context.Context }

func (untilDone) Cancel() {}

func (u untilDone) Cancelled() bool { return u.Err() != nil }

// refTo refers to a name in the rule's package.
func refTo(rule *bundles.Rule, name string) *ast.Term {
	ref := append(make(ast.Ref, 0, len(rule.Package)+2), ast.DefaultRootDocument)
	for _, step := range rule.Package {
		ref = append(ref, ast.InternedTerm(step))
	}
	return ast.NewTerm(append(ref, ast.InternedTerm(name)))
}

// linkedRefTo is refTo in a program that was linked.
func linkedRefTo(rule *bundles.Rule, name string) *ast.Term {
	return ast.RefTerm(ast.DefaultRootDocument, ast.StringTerm(strings.Join(rule.Package, ".")+"."+name))
}

// Answers returns one for each way in which a user's query holds, within the limits on a team's rule.
func (e *Evaluator) Answers(ctx context.Context, program *bundles.Program, body ast.Body, input *ast.Term, log *debug.Log) ([]any, error) {
	asked := query{program: program, input: input, log: log}
	var answers []any
	err := e.options.Limits.Run(ctx, func(ctx context.Context) error {
		return asked.ask(ctx, body, func(result topdown.QueryResult) error {
			answer, err := ast.JSON(answerIn(result))
			answers = append(answers, answer)
			return err
		})
	})
	if err != nil {
		return nil, err
	}
	return answers, nil
}

func answerIn(result topdown.QueryResult) ast.Value {
	named := ast.NewObject()
	for name, value := range result {
		if !name.IsGenerated() && !name.IsWildcard() {
			named.Insert(ast.StringTerm(string(name)), value)
		}
	}
	if value := named.Get(ast.StringTerm("value")); named.Len() == 1 && value != nil {
		return value.Value
	}
	if named.Len() == 0 {
		return ast.Boolean(true)
	}
	return named
}
