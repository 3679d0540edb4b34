package source

import (
	"maps"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/guard/guard/inputs/document"
	"github.com/guard/guard/inputs/terraform/internal/plan"
)

// metaBlocks are Terraform's own nested blocks, which no provider sees.
var metaBlocks = []string{"lifecycle", "provisioner", "connection"}

// Module is the files of one folder, with overrides applied.
type Module struct {
	// Dir is path.module: the folder as seen from the root module.
	Dir    string
	Locals hclsyntax.Attributes
	// Resources are keyed as in plan.Config, and Providers as "aws" or "aws.west".
	Resources, Calls, Variables, Outputs, Providers map[string]*hclsyntax.Block

	files         []*hclsyntax.Body
	localMentions map[string][]document.Path
}

func newModule(dir string, files []*hclsyntax.Body) *Module {
	type blocks = map[string]*hclsyntax.Block
	return &Module{
		Dir: dir, Locals: hclsyntax.Attributes{}, files: files,
		Resources: blocks{}, Calls: blocks{}, Variables: blocks{}, Outputs: blocks{}, Providers: blocks{},
	}
}

// add takes in a file. A block that is there already is overridden.
func (m *Module) add(file *hclsyntax.Body) {
	for _, block := range file.Blocks {
		name := strings.Join(block.Labels, ".")
		switch block.Type {
		case "resource":
			override(m.Resources, name, block)
		case "data":
			override(m.Resources, "data."+name, block)
		case "module":
			override(m.Calls, name, block)
		case "variable":
			override(m.Variables, name, block)
		case "output":
			override(m.Outputs, name, block)
		case "provider":
			if alias := block.Body.Attributes["alias"]; alias != nil {
				text, _ := Literal(alias.Expr)
				name = document.Path{name, text}.String()
			}
			override(m.Providers, name, block)
		case "locals":
			maps.Copy(m.Locals, block.Body.Attributes)
		case "check":
			m.add(block.Body)
		}
	}
}

func override(blocks map[string]*hclsyntax.Block, name string, block *hclsyntax.Block) {
	original := blocks[name]
	if original == nil {
		blocks[name] = block
		return
	}
	replaced := map[string]bool{}
	for _, nested := range block.Body.Blocks {
		replaced[BlockName(nested)] = true
	}
	body := &hclsyntax.Body{Attributes: maps.Clone(original.Body.Attributes)}
	maps.DeleteFunc(body.Attributes, func(name string, _ *hclsyntax.Attribute) bool { return replaced[name] })
	maps.Copy(body.Attributes, block.Body.Attributes)
	for _, nested := range original.Body.Blocks {
		if name := BlockName(nested); !replaced[name] && block.Body.Attributes[name] == nil {
			body.Blocks = append(body.Blocks, nested)
		}
	}
	body.Blocks = append(body.Blocks, block.Body.Blocks...)
	merged := *original
	merged.Body = body
	blocks[name] = &merged
}

// IsDynamic reports whether a nested block is a dynamic one.
func IsDynamic(block *hclsyntax.Block) bool {
	return block.Type == "dynamic" && len(block.Labels) == 1
}

// BlockName returns the name of the blocks that a nested block is or makes.
func BlockName(block *hclsyntax.Block) string {
	if IsDynamic(block) {
		return block.Labels[0]
	}
	return block.Type
}

// Iterator returns the name by which a dynamic block's content knows the current item.
func Iterator(dynamic *hclsyntax.Block) string {
	if iterator := dynamic.Body.Attributes["iterator"]; iterator != nil {
		return hcl.ExprAsKeyword(iterator.Expr)
	}
	return dynamic.Labels[0]
}

// complete gives a plan's configuration what it lacks.
func (m *Module) complete(config *plan.Config) {
	if m.localMentions == nil {
		m.localMentions = make(map[string][]document.Path, len(m.Locals))
		for name, local := range m.Locals {
			m.localMentions[name] = mentions(local.Expr, nil)
		}
	}
	config.Locals = m.localMentions
	for name, variable := range config.Variables {
		// A plan does not say which variables are ephemeral, though they are meant to leave no trace.
		if block := m.Variables[name]; block != nil && block.Body.Attributes["ephemeral"] != nil {
			isEphemeral, _ := Literal(block.Body.Attributes["ephemeral"].Expr)
			variable.Sensitive = variable.Sensitive || isEphemeral != false
		}
	}
	for name, declaration := range config.Resources {
		declaration.Blocks = map[string][]document.Path{}
		if resource := m.Resources[name]; resource != nil {
			for _, block := range resource.Body.Blocks {
				name := BlockName(block)
				declaration.Blocks[name] = append(declaration.Blocks[name], blockMentions(block, nil)...)
			}
		}
	}
}

func blockMentions(block *hclsyntax.Block, iterators []string) []document.Path {
	inner := iterators
	if IsDynamic(block) {
		inner = append(slices.Clone(iterators), Iterator(block))
	}
	var all []document.Path
	for _, name := range plan.SortedKeys(block.Body.Attributes) {
		if block.Type != "lifecycle" || name != "ignore_changes" {
			all = append(all, mentions(block.Body.Attributes[name].Expr, inner)...)
		}
	}
	for _, nested := range block.Body.Blocks {
		all = append(all, blockMentions(nested, inner)...)
	}
	return all
}

// mentions returns the references in an expression, less those to iterators.
func mentions(expression hclsyntax.Expression, iterators []string) []document.Path {
	var all []document.Path
	for _, traversal := range expression.Variables() {
		if len(traversal) < 2 || slices.Contains(iterators, traversal.RootName()) {
			continue
		}
		traversal = Unprefixed(traversal)
		steps := make(document.Path, len(traversal))
		for i, step := range traversal {
			steps[i] = Step(step)
		}
		all = append(all, steps)
	}
	return all
}

// Unprefixed turns resource.aws_vpc.main into aws_vpc.main, which means the same.
func Unprefixed(traversal hcl.Traversal) hcl.Traversal {
	if len(traversal) > 2 && traversal.RootName() == "resource" {
		return traversal[1:]
	}
	return traversal
}

// Step returns a traversal's name or key as a string, and an index as an int.
func Step(step hcl.Traverser) any {
	switch step := step.(type) {
	case hcl.TraverseRoot:
		return step.Name
	case hcl.TraverseAttr:
		return step.Name
	case hcl.TraverseIndex:
		if step.Key.Type() == cty.Number {
			index, _ := step.Key.AsBigFloat().Int64()
			return int(index)
		}
		if step.Key.Type() == cty.String && step.Key.IsKnown() {
			return step.Key.AsString()
		}
	}
	return ""
}
