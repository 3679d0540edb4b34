// Package bundles holds sets of rules: their Rego and what their metadata says.
package bundles

import (
	"io/fs"
	"slices"
	"strings"
)

// Set is a group of rules with the Rego that they import. It is safe for concurrent use.
type Set struct {
	rules []*Rule
	// modules are the shipped ones. A team's are in folders, which are compiled one by one.
	modules []*module
	folders []*folder
	options Options
}

// Options say how With reads a folder. The zero value is fine.
type Options struct {
	// Vocabulary, when set, makes a type or property that it lacks a mistake.
	Vocabulary Vocabulary `json:"-"`
	// Namespaces are the packages whose conftest rules run; none means "main".
	// The others' rules are loaded as opt-in.
	Namespaces    []string
	AllNamespaces bool
	// KeepMain runs "main" whatever Namespaces says.
	KeepMain bool
	// Data is what ReadData returned, and joins the folder's own.
	Data map[string]any
	// Tests has files named *_test.rego read too.
	Tests bool
}

// Using returns the same set with other options for the folders that are added to it.
func (s *Set) Using(options Options) *Set {
	changed := *s
	changed.options = options
	return &changed
}

// With returns a set that also has the rules in a folder of Rego, as the bundle name. Files named
// data.json, data.yaml or data.yml are its data, and hidden folders are left out. The error
// lists the folder's mistakes, each with its file and line.
//
// A folder cannot change what is in the set already: it is compiled by itself, with the helper
// library and such library packages of earlier folders as it refers to.
func (s *Set) With(name string, files fs.FS) (*Set, error) {
	added, err := s.load(name, files)
	if err != nil {
		return nil, err
	}
	larger := *s
	larger.rules, larger.folders = slices.Clone(s.rules), append(slices.Clip(s.folders), added)
	for _, rule := range added.rules {
		earlier := s.Rule(rule.ID)
		switch {
		case earlier == nil:
			larger.rules = append(larger.rules, rule)
		case rule.Conftest():
			// Every conftest folder has a main.deny. Each runs alone, and the findings are joined.
			joined := *earlier
			joined.programs, joined.OptIn = slices.Concat(earlier.programs, rule.programs), earlier.OptIn && rule.OptIn
			larger.rules[slices.Index(larger.rules, earlier)] = &joined
		default:
			return nil, mistake(rule.module.start(), "rule %s is already in %s", rule.ID, earlier.module.name)
		}
	}
	slices.SortFunc(larger.rules, byID)
	return &larger, nil
}

func byID(a, b *Rule) int { return strings.Compare(a.ID, b.ID) }

// Rules returns the rules, sorted by ID.
func (s *Set) Rules() []*Rule { return slices.Clone(s.rules) }

// Rule returns the rule with this ID, or nil.
func (s *Set) Rule(id string) *Rule {
	i, found := slices.BinarySearchFunc(s.rules, id, func(r *Rule, id string) int { return strings.Compare(r.ID, id) })
	if !found {
		return nil
	}
	return s.rules[i]
}
