package evaluate

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/topdown"

	"github.com/guard/guard/bundles"
	"github.com/guard/guard/engine/internal/bounds"
	"github.com/guard/guard/engine/internal/debug"
	"github.com/guard/guard/engine/internal/denial"
	"github.com/guard/guard/engine/internal/mask"
	"github.com/guard/guard/engine/internal/native"
	"github.com/guard/guard/engine/internal/view"
	"github.com/guard/guard/inputs/document"
	"github.com/guard/guard/internal/constraints"
)

// Input is a document with all that rules see beside it.
type Input struct {
	Doc *document.Document
	// Converted is the document in OPA's terms.
	Converted ast.Object
	Params    func(*bundles.Rule) map[string]any
	// Overruns holds the rules that passed a limit on any input of the run.
	Overruns *sync.Map
}

// Session runs rules on one input. It is safe for concurrent use.
type Session struct {
	Input
	Resolver  *denial.Resolver
	evaluator *Evaluator
	// helpers serves the shipped rules, whose inputs differ only in params and violations.
	helpers *helperCache
	native  map[string]*topdown.Builtin

	raw         func() (ast.Value, error)
	constrained func() *constraints.Input
	chooser     func() *view.Chooser
	views       sync.Map // view.Choice.Key to a function that returns the ruleView
	prepared    sync.Map // *bundles.Rule to its []constraints.Violation
	logs        sync.Map // *bundles.Rule to its *debug.Log
}

// Open starts a session.
func (e *Evaluator) Open(input Input) *Session {
	doc := input.Doc
	return &Session{
		Input: input, Resolver: denial.NewResolver(doc), evaluator: e, helpers: newHelperCache(len(doc.Resources)), native: native.Builtins(input.Converted),
		raw:         sync.OnceValues(func() (ast.Value, error) { return rawInput(doc) }),
		chooser:     sync.OnceValue(func() *view.Chooser { return view.NewChooser(doc) }),
		constrained: sync.OnceValue(func() *constraints.Input { return constraints.NewInput(doc) }),
	}
}

// Run returns what a rule denies. Its error may hold a secret.
func (s *Session) Run(ctx context.Context, rule *bundles.Rule) ([]denial.Denial, error) {
	// The run has failed already, and would wait as long again for every input.
	if _, overran := s.Overruns.Load(rule); overran {
		return nil, nil
	}
	if running := s.evaluator.options.Running; running != nil {
		defer running(rule.ID)()
	}
	if rule.Shipped() && !s.evaluator.traces(rule) {
		return s.runTrusted(ctx, rule)
	}
	return s.runWatched(ctx, rule)
}

func (e *Evaluator) traces(rule *bundles.Rule) bool { return slices.Contains(e.options.Trace, rule.ID) }

// runTrusted runs a shipped rule, without limits or a log.
func (s *Session) runTrusted(ctx context.Context, rule *bundles.Rule) (_ []denial.Denial, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("evaluation panicked: %v", cause)
		}
	}()
	input, err := s.inputFor(rule)
	switch {
	case err != nil:
		return nil, err
	case !s.evaluator.needsRego(rule):
		return s.Resolver.Read(violationsIn(input))
	}
	ready := s.evaluator.compiledOf(rule)
	asked := query{program: ready.program, input: input, native: s.native, shared: s.helpers}
	denied, err := asked.denied(ctx, ready.denying)
	if err != nil {
		return nil, err
	}
	return s.Resolver.Read(denied)
}

// runWatched runs a team's rule, or one that is traced, within the limits. What it prints is kept for Printed.
func (s *Session) runWatched(ctx context.Context, rule *bundles.Rule) ([]denial.Denial, error) {
	var traced []string
	if s.evaluator.traces(rule) {
		traced = rule.Files()
	}
	log := debug.NewLog(traced)
	s.logs.Store(rule, log)
	// Parsing and converting are not the rule's own work, so they do not count against its limits.
	if rule.Conftest() {
		if _, err := s.raw(); err != nil {
			return nil, fmt.Errorf("its input is %w", err)
		}
	}
	s.viewOf(rule)

	var denials []denial.Denial
	err := s.evaluator.options.Limits.Run(ctx, func(ctx context.Context) error {
		for _, program := range s.evaluator.programsOf(rule) {
			more, err := s.runProgram(ctx, rule, program, log)
			if err != nil {
				return err
			}
			denials = append(denials, more...)
		}
		return nil
	})
	if errors.Is(err, bounds.ErrOverrun) {
		s.Overruns.Store(rule, true)
	}
	if err != nil {
		return nil, err
	}
	log.Summarise(len(denials))
	return denials, nil
}

func (s *Session) runProgram(ctx context.Context, rule *bundles.Rule, program *bundles.Program, log *debug.Log) ([]denial.Denial, error) {
	if rule.Conftest() {
		return s.runConftest(ctx, rule, program, log)
	}
	input, err := s.inputFor(rule)
	if err != nil {
		return nil, err
	}
	asked := query{program: program, input: input, log: log}
	denied, err := asked.denied(ctx, askingFor(refTo(rule, "deny")))
	if err != nil {
		return nil, err
	}
	return s.viewOf(rule).resolver.Read(denied)
}

// Printed returns a rule's prints and trace, and its notices. They wait until all secrets are known.
func (s *Session) Printed(rule *bundles.Rule, masker *mask.Masker) (lines, notices []string) {
	stored, _ := s.logs.Load(rule)
	if log, wasWatched := stored.(*debug.Log); wasWatched {
		return log.Masked(masker.Free)
	}
	return nil, nil
}
