package bundles

import (
	"bytes"
	"errors"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/guard/guard/bundles/spelling"
)

// Vocabulary knows the names that rules can use. inputs.Vocabulary is one.
type Vocabulary interface {
	// Types returns the sorted names of AWS's types, in CloudFormation and in Terraform, and of Heat's.
	Types() []string
	// Properties returns the names in a type's properties, or in the object at a path of names
	// within them. It returns nothing when any name may be there.
	Properties(resourceType string, path ...string) []string
	// Fields returns the names in a resource itself, such as "properties" and "tags".
	Fields() []string
}

// speller holds a folder's Rego against the vocabulary.
type speller struct {
	vocabulary Vocabulary
	types      []string
	declared   map[string][]string
	mistakes   []error
}

func (f *folder) checkVocabulary(vocabulary Vocabulary) error {
	if vocabulary == nil || !f.hasOwnRules() {
		return nil
	}
	s := &speller{vocabulary: vocabulary, types: vocabulary.Types(), declared: map[string][]string{}}
	for _, rule := range f.rules {
		for name, properties := range rule.declares {
			s.declared[name] = append(s.declared[name], properties...)
		}
	}
	for _, m := range f.modules {
		rule := f.ruleOf(m)
		if isTest(m.name) || f.isConftest(m) {
			continue
		}
		if rule != nil && rule.module == m {
			for _, name := range rule.Types {
				s.checkType(name, m.lineOf(name))
			}
		}
		if rule != nil {
			s.checkParams(rule, m)
		}
		for _, definition := range m.syntax.Rules {
			s.checkDefinition(definition, m.syntax.Imports)
		}
	}
	return errors.Join(s.mistakes...)
}

// lineOf finds a word in the file's METADATA.
func (m *module) lineOf(word string) *ast.Location {
	block := metadataBlock(m.source, m.packageMetadata().Location.Row)
	before := block[:max(0, bytes.LastIndex(block, []byte(word)))]
	return m.at(bytes.Count(before, []byte("\n")) + 1)
}

func (s *speller) add(at *ast.Location, format string, args ...any) {
	added := mistake(at, format, args...)
	if !slices.ContainsFunc(s.mistakes, func(listed error) bool { return listed.Error() == added.Error() }) {
		s.mistakes = append(s.mistakes, added)
	}
}

// checkType lets be the types of Heat's plug-ins, of other providers and of custom resources.
func (s *speller) checkType(name string, at *ast.Location) {
	_, isKnown := slices.BinarySearch(s.types, name)
	if _, isDeclared := s.declared[name]; isKnown || isDeclared || name == "*" {
		return
	}
	if strings.Contains(name, "*") {
		s.add(at, `no resource type %q; list each type, or use "*" alone`, name)
		return
	}
	const slip = 2
	nearest := spelling.Nearest(name, s.types)
	isSlip := strings.Contains(name, ":") && nearest != "" && levenshtein.ComputeDistance(strings.ToLower(name), strings.ToLower(nearest)) <= slip
	if isSlip || strings.HasPrefix(name, "AWS::") || strings.HasPrefix(name, "aws_") {
		s.add(at, "no resource type %q%s (if it is new, add `declares: {%q: []}` under custom)", name, didYouMean(name, s.types), name)
	}
}

func (s *speller) checkParams(rule *Rule, m *module) {
	visitDataRefs(m.syntax, m.syntax.Imports, func(path []string, at *ast.Term) {
		if len(path) < 3 || path[0] != "guard" || path[1] != "params" {
			return
		}
		if _, isParam := rule.Params[path[2]]; !isParam {
			s.add(at.Location, "rule %s has no param %q%s (params and their defaults go under custom.params)",
				rule.ID, path[2], didYouMean(path[2], sortedKeys(rule.Params)))
		}
	})
}

// checkDefinition checks the types that a definition asks for, and what it reads of their resources.
func (s *speller) checkDefinition(definition *ast.Rule, imports []*ast.Import) {
	known := trackResources(definition, imports)
	for _, asked := range known.types {
		s.checkType(string(asked.Value.(ast.String)), asked.Location)
	}
	for _, read := range known.reads(definition) {
		switch {
		case len(read.steps) == 0:
		case read.steps[0] == "properties":
			s.checkProperties(read.types, read.steps[1:], read.at)
		case slices.Contains(s.vocabulary.Fields(), read.steps[0]):
		default:
			hint := didYouMean(read.steps[0], s.vocabulary.Fields())
			if hint == "" {
				hint = `; did you mean "properties.` + read.steps[0] + `"?`
			}
			s.add(read.at, "a resource has no field %q%s", read.steps[0], hint)
		}
	}
}

// checkProperties accepts a path that any of the types has.
func (s *speller) checkProperties(types, path []string, at *ast.Location) {
	for depth, step := range path {
		var known []string
		for _, name := range types {
			names := s.vocabulary.Properties(name, path[:depth]...)
			if len(names) == 0 || slices.Contains(s.declared[name], step) || step == "$unknown" {
				return
			}
			known = append(known, names...)
		}
		if !slices.Contains(known, step) {
			s.add(at, "%s has no property %q%s (if it is new, add `declares: {%q: [%s]}` under custom)",
				strings.Join(types, " or "), strings.Join(path[:depth+1], "."), didYouMean(step, known), types[0], step)
			return
		}
	}
}
