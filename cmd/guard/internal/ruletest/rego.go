package ruletest

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/cover"
	"github.com/open-policy-agent/opa/v1/rego"
	"github.com/open-policy-agent/opa/v1/tester"
	"github.com/open-policy-agent/opa/v1/topdown"

	"github.com/guard/guard/bundles"
	"github.com/guard/guard/bundles/rawinput"
	"github.com/guard/guard/engine"
)

func (r *runner) runRego(ctx context.Context, program *bundles.Program) error {
	covered := cover.New()
	results, err := r.results(ctx, program, r.newTester(program).SetCoverageQueryTracer(covered))
	if err != nil {
		return err
	}
	for _, result := range results {
		outcome := Outcome{Status: Passed, Name: strings.TrimPrefix(result.Package, "data.") + "." + result.Name}
		switch {
		case result.Skip:
			outcome.Status = Skipped
		case !result.Pass():
			outcome.Status, outcome.Details = Failed, []string{r.cause(ctx, program, result)}
			for line := range strings.Lines(string(result.Output)) {
				outcome.Details = append(outcome.Details, strings.TrimSuffix(line, "\n"))
			}
		}
		r.report.Outcomes = append(r.report.Outcomes, outcome)
	}
	if len(results) > 0 {
		r.addCoverage(program, covered)
	}
	return nil
}

func (r *runner) newTester(program *bundles.Program) *tester.Runner {
	modules := map[string]*ast.Module{}
	for name, module := range program.Modules {
		modules[name] = module.Copy()
	}
	// conftest takes a builtin's error for "false", and its tests may rely on that.
	tolerant := slices.ContainsFunc(r.set.Rules(), func(rule *bundles.Rule) bool {
		return rule.Conftest() && slices.Contains(rule.Programs(), program)
	})
	// The tester's own deadline comes first, as it can name the test.
	timeout := cmp.Or(r.options.RuleTimeout, engine.DefaultRuleTimeout) * 9 / 10
	return tester.NewRunner().SetCompiler(program.NewCompiler()).SetStore(program.Store).SetModules(modules).
		AddCustomBuiltins([]*tester.Builtin{parseConfig()}).RaiseBuiltinErrors(!tolerant).
		CapturePrintOutput(true).SetParallel(1).SetTimeout(timeout)
}

func parseConfig() *tester.Builtin {
	builtin := rawinput.ParseConfig()
	call := func(context rego.BuiltinContext, operands []*ast.Term) (parsed *ast.Term, err error) {
		err = builtin.Func(context, operands, func(term *ast.Term) error {
			parsed = term
			return nil
		})
		if err != nil {
			return nil, rego.NewHaltError(err)
		}
		return parsed, nil
	}
	return &tester.Builtin{Decl: builtin.Decl, Func: rego.FunctionDyn(&rego.Function{Name: builtin.Decl.Name, Decl: builtin.Decl.Decl}, call)}
}

// results runs the folder's own tests, each within the bounds on a rule.
func (r *runner) results(ctx context.Context, program *bundles.Program, tests *tester.Runner) ([]*tester.Result, error) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	coming, err := tests.RunTests(ctx, nil)
	if err != nil {
		return nil, err
	}
	var results []*tester.Result
	for {
		var result *tester.Result
		err := r.engine.Contain(ctx, func(context.Context) error {
			result = <-coming
			return nil
		})
		if err != nil {
			return nil, fmt.Errorf("a test beside %s broke: %w", program.Own[0], err)
		}
		if result == nil {
			break
		}
		if slices.Contains(program.Own, result.Location.File) {
			results = append(results, result)
		}
	}
	slices.SortFunc(results, func(a, b *tester.Result) int { return a.Location.Compare(b.Location) })
	return results, nil
}

// cause runs a failed test again, traced, to find the expression at which it stopped.
func (r *runner) cause(ctx context.Context, program *bundles.Program, failed *tester.Result) string {
	test := failed.Location
	if failed.Error != nil {
		return fmt.Sprintf("%s:%d: %v", test.File, test.Row, failed.Error)
	}
	stopped, only := test, "^"+regexp.QuoteMeta(failed.Package+"."+failed.Name)+"$"
	again, _ := r.results(ctx, program, r.newTester(program).EnableTracing(true).Filter(only)) // The test's own line will do.
	for _, result := range again {
		for _, event := range result.Trace {
			at := event.Location
			if event.Op == topdown.FailOp && at != nil && at.File == test.File && at.Row >= stopped.Row &&
				at.Row <= test.Row+strings.Count(string(test.Text), "\n") {
				stopped = at
			}
		}
	}
	code, _, _ := strings.Cut(string(stopped.Text), "\n")
	return fmt.Sprintf("%s:%d: false or undefined: %s", stopped.File, stopped.Row, code)
}

func (r *runner) addCoverage(program *bundles.Program, covered *cover.Cover) {
	files := covered.Report(program.Modules).Files
	for _, name := range program.Own {
		file := files[name]
		if file == nil || strings.HasSuffix(name, "_test.rego") {
			continue
		}
		coverage := Coverage{File: name, Percent: file.Coverage}
		for _, missed := range file.NotCovered {
			coverage.Missed = append(coverage.Missed, strconv.Itoa(missed.Start.Row))
		}
		coverage.Missed = slices.Compact(coverage.Missed)
		r.report.Coverage = append(r.report.Coverage, coverage)
	}
}
