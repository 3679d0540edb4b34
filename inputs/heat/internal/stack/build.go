// Package stack evaluates a template, and those it nests, into a document.
package stack

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"go.yaml.in/yaml/v3"

	"github.com/guard/guard/inputs/document"
	"github.com/guard/guard/inputs/heat/internal/environment"
	"github.com/guard/guard/inputs/heat/internal/functions"
	"github.com/guard/guard/inputs/heat/internal/hot"
)

// The limits on a stack. Heat's own defaults are 5 levels and 1,000 resources.
const (
	maxNesting   = 20
	maxGroupSize = 10_000
	maxResources = 50_000
	// maxChain bounds recursion through values that wait on other values.
	maxChain = 50_000
)

// Inputs are what a template is evaluated with.
type Inputs struct {
	Files       document.FileReader
	Environment *environment.Environment
	Params      map[string]string
}

// Result is an evaluated stack. Its document has no changes yet.
type Result struct {
	Document *document.Document
	// Shapes has an entry for each resource.
	Shapes map[string]Shape
}

// Shape is a resource's place in the tree of stacks.
type Shape struct {
	// Parent is the address of the nested stack or group that holds it.
	Parent string
	// Builtin is false for a nested stack and for a type that could not be resolved.
	Builtin bool
	// Partial is true when it may hold resources that are not in the document.
	Partial bool
}

// builder holds what all the stacks of one tree share.
type builder struct {
	Inputs
	doc     *document.Document
	budget  *functions.Budget
	library library
	secrets secrets
	// resources are those that exist, each stack's before its members.
	resources []*resource
	byAddress map[string]*resource
	noted     map[string]bool
	chain     int
	// err is the first limit passed or file refused. Evaluation unwinds once it is set.
	err error
}

// stack is one use of a template.
type stack struct {
	*builder
	template *hot.Template
	// owner is the resource that nests it, and nil at the root.
	owner *resource
	// address is the owner's, and scope the prefix of its own resources.
	address, scope string
	registry       environment.Registry

	parameters map[string]any
	conditions map[string]*condition
	named      map[string]*resource
	outputs    map[string]any
	// branches holds the branch that each decided `if` takes; nil when it gives nothing.
	branches map[*yaml.Node]*yaml.Node
}

// Build evaluates a root template.
func Build(ctx context.Context, root *hot.Template, inputs Inputs) (*Result, error) {
	b := &builder{
		Inputs: inputs,
		doc: &document.Document{
			Version:    document.Version,
			Format:     "heat",
			Resources:  map[string]*document.Resource{},
			Parameters: map[string]*document.Parameter{},
			Outputs:    map[string]*document.Output{},
			Notices:    slices.Clone(root.Notices),
		},
		budget:    functions.NewBudget(ctx),
		library:   newLibrary(),
		secrets:   secrets{},
		byAddress: map[string]*resource{},
		noted:     map[string]bool{},
	}
	top := &stack{builder: b, template: root, registry: inputs.Environment.Registry}
	top.evaluate()
	b.checkUnusedFiles()
	b.inheritDependencies()
	if !b.proceed(root.Entry) {
		return nil, b.err
	}
	b.listSecrets()

	shapes := make(map[string]Shape, len(b.resources))
	for _, r := range b.resources {
		shapes[r.Address] = r.shape()
	}
	return &Result{Document: b.doc, Shapes: shapes}, nil
}

func (s *stack) evaluate() {
	s.branches = map[*yaml.Node]*yaml.Node{}
	s.noteVersion()
	s.checkFiles(s.template, s.address, &s.scope)
	s.bindParameters()
	s.declareResources()
	s.decideConditions()
	for _, entry := range s.template.Resources {
		s.named[entry.Name()].decideExistence()
	}
	var created []*resource
	for _, entry := range s.template.Resources {
		if r := s.named[entry.Name()]; r.exists != no {
			r.build()
			created = append(created, r)
		}
	}
	markOrdered(created)
	if s.owner != nil {
		s.owner.members = created
	}
	s.evaluateOutputs()
}

func (s *stack) noteVersion() {
	line := s.template.Get(hot.VersionKey)
	if line.Key == nil {
		line = hot.Entry{File: s.template.File, Key: s.template.Key, Value: &yaml.Node{}}
	}
	found := details{"file": s.template.File}
	if s.template.KnownVersion {
		found["version"] = string(s.template.Version)
	}
	s.note("template-version", s.address, line, found)
}

func (s *stack) evaluateOutputs() {
	s.outputs = make(map[string]any, len(s.template.Outputs))
	for _, entry := range s.template.Outputs {
		s.budget.Spend(entryCost, 0)
		e := evaluator{stack: s, holder: s.address}
		var value any
		if exists := e.guardedBy(entry); exists != no {
			e.uncertain = exists == undecided
			value = e.value(entry.Get("value").Value)
		}
		s.outputs[entry.Name()] = value
		s.doc.Outputs[s.scope+entry.Name()] = &document.Output{
			Name: entry.Name(), Resource: s.address, Value: value, Source: s.place(entry),
		}
	}
}

// details are the particulars of a fact.
type details = map[string]any

// note records a fact once, however many members of a group lead to it.
func (b *builder) note(kind, holder string, at hot.Entry, found details) {
	origin := at.Origin()
	// Details are plain data, which always has a JSON form.
	key, _ := json.Marshal([]any{kind, holder, origin, found})
	if b.noted[string(key)] || !b.budget.Spend(entryCost, len(key)) {
		return
	}
	b.noted[string(key)] = true
	b.doc.Facts = append(b.doc.Facts, &document.Fact{Kind: kind, Resource: holder, Details: found, Origin: origin})
}

// entryCost is roughly the number of values that take as much memory as a fact or a declaration.
const entryCost = 10

// proceed reports whether evaluation may go on, and blames a spent budget on the entry.
func (b *builder) proceed(at hot.Entry) bool {
	if err := b.budget.Err(); err != nil {
		b.fail(at, err)
	}
	return b.err == nil
}

func (b *builder) fail(at hot.Entry, err error) {
	if b.err == nil {
		b.err = hot.Errorf(at.File, at.Key, "%w", err)
	}
}

// descend pays for a node and counts one more level of recursion. The caller defers ascend.
func (b *builder) descend(at hot.Entry) bool {
	b.budget.Spend(1, len(at.Value.Value))
	if b.chain++; b.chain > maxChain {
		b.fail(at, fmt.Errorf("values depend on one another beyond the limit of %d steps", maxChain))
	}
	return b.proceed(at)
}

func (b *builder) ascend() { b.chain-- }
