package engine

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/topdown"

	"github.com/guard/guard/bundles"
	"github.com/guard/guard/bundles/rawinput"
	"github.com/guard/guard/engine/internal/debug"
	"github.com/guard/guard/engine/internal/mask"
	"github.com/guard/guard/engine/internal/regoinput"
	"github.com/guard/guard/inputs/document"
)

// watcher runs, on one document, the rules that need watching: a team's, and any that is traced.
// What they print is held back until all secrets are known.
type watcher struct {
	*check
	normalized ast.Object
	subjects   *subjects
	raw        func() (ast.Value, error)
	logs       sync.Map // *bundles.Rule to its *debug.Log
}

func newWatcher(c *check, input ast.Object, subjects *subjects) *watcher {
	return &watcher{check: c, normalized: input, subjects: subjects, raw: sync.OnceValues(func() (ast.Value, error) { return rawInput(c.doc) })}
}

func (w *watcher) wants(rule *bundles.Rule) bool {
	return len(rule.Programs()) > 0 || slices.Contains(w.engine.options.Trace, rule.ID)
}

func (w *watcher) run(ctx context.Context, rule *bundles.Rule) ([]claim, error) {
	// The run has failed already, and would wait as long again for every input.
	if _, overran := w.overruns.Load(rule); overran {
		return nil, nil
	}
	if w.engine.options.Running != nil {
		defer w.engine.options.Running(rule.ID)()
	}
	var traced []string
	if slices.Contains(w.engine.options.Trace, rule.ID) {
		traced = rule.Files()
	}
	log := debug.NewLog(traced)
	w.logs.Store(rule, log)
	// Parsing is not the rule's own work, so it does not count against its limits.
	if rule.Conftest() {
		if _, err := w.raw(); err != nil {
			return nil, fmt.Errorf("its input is %w", err)
		}
	}

	var claims []claim
	err := w.engine.Contain(ctx, func(ctx context.Context) error {
		for _, program := range w.engine.programsOf(rule) {
			more, err := w.claimsOf(ctx, rule, program, log)
			if err != nil {
				return err
			}
			claims = append(claims, more...)
		}
		return nil
	})
	if errors.Is(err, errOverrun) {
		w.overruns.Store(rule, true)
	}
	if err != nil {
		return nil, err
	}
	log.Summarise(len(claims))
	return claims, nil
}

func (e *Engine) programsOf(rule *bundles.Rule) []*bundles.Program {
	if programs := rule.Programs(); len(programs) > 0 {
		return programs
	}
	return []*bundles.Program{{Compiler: e.compilerOf(rule)}}
}

func (w *watcher) claimsOf(ctx context.Context, rule *bundles.Rule, program *bundles.Program, log *debug.Log) ([]claim, error) {
	if rule.Conftest() {
		return w.conftestClaims(ctx, rule, program, log)
	}
	asked := question{program: program, input: regoinput.WithParams(w.normalized, w.settings.of(rule).Params), log: log}
	value, err := asked.valueOf(ctx, rule, "deny")
	if err != nil {
		return nil, err
	}
	denied, isSet := value.(ast.Set)
	if !isSet {
		return nil, errors.New("it must define `deny contains guard.finding(...)`")
	}
	return w.subjects.readClaims(denied)
}

// flush passes on what the rules printed, and returns their notices.
func (w *watcher) flush(masker *mask.Masker) (notices []string) {
	for _, rule := range w.rules {
		stored, _ := w.logs.Load(rule)
		log, wasWatched := stored.(*debug.Log)
		if !wasWatched {
			continue
		}
		lines, noted := log.Masked(masker.Free)
		for _, line := range lines {
			w.engine.debug(w.doc, line)
		}
		for _, notice := range noted {
			notices = append(notices, rule.ID+": "+notice)
		}
	}
	return notices
}

func (e *Engine) debug(doc *document.Document, line string) {
	if e.options.Debug != nil {
		e.options.Debug(doc.Path + ": " + line)
	}
}

func (e *Engine) traceSkipped(doc *document.Document, rule *bundles.Rule, enabled bool) {
	switch {
	case !slices.Contains(e.options.Trace, rule.ID):
	case !enabled:
		e.debug(doc, rule.ID+" did not run: it is off")
	case len(rule.Formats) > 0 && !slices.Contains(rule.Formats, doc.Format):
		e.debug(doc, rule.ID+" did not run: it is only for "+strings.Join(rule.Formats, " and "))
	default:
		e.debug(doc, rule.ID+" did not run: the input has no "+strings.Join(rule.Types, " or "))
	}
}

// maskMessage trusts a shipped rule's message to hold nothing but names.
func (w *findingWriter) maskMessage(rule *bundles.Rule, message string) string {
	if len(rule.Programs()) == 0 {
		return w.masker.Text("", message)
	}
	return w.masker.Free(message)
}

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
	ref := ast.DefaultRootRef.Copy()
	for _, step := range append(slices.Clip(rule.Package), name) {
		ref = append(ref, ast.StringTerm(step))
	}
	const answer = ast.Var("answer")
	asked := ast.Equality.Expr(ast.NewTerm(ref), ast.NewTerm(answer))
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
