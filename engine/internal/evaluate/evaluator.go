// Package evaluate runs rules on a document with OPA, and returns what they deny.
package evaluate

import (
	"errors"
	"slices"
	"strings"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/guard/guard/bundles"
	"github.com/guard/guard/engine/internal/bounds"
	"github.com/guard/guard/engine/internal/native"
	"github.com/guard/guard/engine/internal/pool"
	"github.com/guard/guard/inputs/document"
	"github.com/guard/guard/internal/awsfacts/regofacts"
	"github.com/guard/guard/internal/ruleinfo"
)

// Options are those of engine.Options that bear on running one rule.
type Options struct {
	Limits  bounds.Limits
	Running func(ruleID string) (ended func())
	Trace   []string
}

// Evaluator holds what is kept from one document to the next. It is safe for concurrent use.
type Evaluator struct {
	set     *bundles.Set
	workers *pool.Pool
	options Options

	compiling sync.Mutex
	compiled  sync.Map // a shipped *bundles.Rule to its *compiledRule
	words     sync.Map // a team's *bundles.Rule to its *view.Words
}

// New returns an evaluator that has compiled nothing yet.
func New(set *bundles.Set, workers *pool.Pool, options Options) *Evaluator {
	return &Evaluator{set: set, workers: workers, options: options}
}

// Compile must be given a rule before it is run. It compiles each at most once.
func (e *Evaluator) Compile(rules []*bundles.Rule) error {
	e.compiling.Lock()
	defer e.compiling.Unlock()
	var missing []*bundles.Rule
	listed := map[*bundles.Rule]bool{}
	for _, rule := range rules {
		if !listed[rule] && e.needsRego(rule) && e.compiledOf(rule) == nil {
			missing = append(missing, rule)
		}
		listed[rule] = true
	}
	groups := bundles.Split(e.link(missing))
	problems := make([]error, len(groups))
	e.workers.Each(len(groups), func(i int) {
		compiler, err := e.set.Compile(groups[i])
		if problems[i] = err; err == nil {
			e.keep(groups[i], compiler, refTo)
		}
	})
	return errors.Join(problems...)
}

// link loads shipped rules that were compiled ahead, and returns those that must be compiled after all.
func (e *Evaluator) link(rules []*bundles.Rule) (left []*bundles.Rule) {
	var linked []*bundles.Rule
	var packages []string
	for _, rule := range rules {
		if !rule.Shipped() || e.traces(rule) {
			left = append(left, rule)
			continue
		}
		linked, packages = append(linked, rule), append(packages, strings.Join(rule.Package, "."))
	}
	if len(linked) == 0 {
		return rules
	}
	compiler, stale := ruleinfo.Of(linked[0]).Link(native.Replacements(), packages...)
	if stale != nil {
		return rules
	}
	e.keep(linked, compiler, linkedRefTo)
	return left
}

// compiledRule is a shipped rule's program, with the query for what it denies.
type compiledRule struct {
	program *bundles.Program
	denying ast.Body
}

func (e *Evaluator) keep(rules []*bundles.Rule, compiler *ast.Compiler, refer func(*bundles.Rule, string) *ast.Term) {
	program := &bundles.Program{Compiler: compiler, Store: regofacts.Store()}
	for _, rule := range rules {
		e.compiled.Store(rule, &compiledRule{program, askingFor(refer(rule, "deny"))})
	}
}

func (e *Evaluator) compiledOf(rule *bundles.Rule) *compiledRule {
	stored, _ := e.compiled.Load(rule)
	compiled, _ := stored.(*compiledRule)
	return compiled
}

func (e *Evaluator) programsOf(rule *bundles.Rule) []*bundles.Program {
	if !rule.Shipped() {
		return rule.Programs()
	}
	return []*bundles.Program{e.compiledOf(rule).program}
}

// Applies reports whether a rule is about a format, and about one of the types that TypesIn gave.
func Applies(rule *bundles.Rule, format string, types map[string]bool) bool {
	return slices.ContainsFunc(rule.Types, func(name string) bool { return types[name] }) &&
		(len(rule.Formats) == 0 || slices.Contains(rule.Formats, format))
}

// FactPrefix makes a rule's type the kind of a fact, so that the rule runs only where a reader noticed one.
const FactPrefix = "fact:"

// TypesIn returns every name under which a rule can ask for something in the document.
func TypesIn(doc *document.Document) map[string]bool {
	present := map[string]bool{"*": true}
	for _, resource := range doc.Resources {
		present[resource.Type], present[resource.Native.Type], present[resource.Configures] = true, true, true
	}
	for _, change := range doc.Changes {
		present[change.Type], present[change.NativeType] = true, true
	}
	for _, fact := range doc.Facts {
		present[FactPrefix+fact.Kind] = true
	}
	return present
}
