// Package bundles holds sets of rules: their Rego and what their metadata says.
package bundles

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/guard/guard/policies"
)

// Set is a group of rules with the Rego that they import. It is safe for concurrent use.
type Set struct {
	rules   []*Rule
	modules []*module
	added   []addition
}

// Builtin returns the shipped bundles, deploy and security, with the helper library.
func Builtin() (*Set, error) {
	modules, err := readModules(policies.FS(), "policies")
	if err != nil {
		return nil, err
	}
	for _, m := range modules {
		m.shipped = true
	}
	return new(Set).with(modules, func(rule *Rule) string {
		if strings.HasPrefix(rule.ID, "security/") {
			return "security"
		}
		return "deploy"
	})
}

// With returns a set that also has the rules in a folder of Rego, as the bundle name.
func (s *Set) With(name string, folder fs.FS) (*Set, error) {
	read := &recorder{FS: folder, files: map[string][]byte{}}
	modules, err := readModules(read, name)
	if err != nil {
		return nil, err
	}
	larger, err := s.with(modules, func(*Rule) string { return name })
	if err == nil {
		larger.added = append(slices.Clip(s.added), addition{Name: name, Files: read.files})
	}
	return larger, err
}

func (s *Set) with(modules []*module, bundleOf func(*Rule) string) (*Set, error) {
	larger := &Set{rules: slices.Clone(s.rules), modules: slices.Concat(s.modules, modules)}
	var mistakes []error
	for _, m := range modules {
		rule, err := describe(m)
		mistakes = append(mistakes, err)
		if rule != nil {
			rule.Bundle = bundleOf(rule)
			larger.rules = append(larger.rules, rule)
		}
	}
	slices.SortStableFunc(larger.rules, func(a, b *Rule) int { return strings.Compare(a.ID, b.ID) })
	for i, rule := range larger.rules {
		if i > 0 && larger.rules[i-1].ID == rule.ID {
			mistakes = append(mistakes, fmt.Errorf("%s:1: rule %s is already in %s",
				rule.module.name, rule.ID, larger.rules[i-1].module.name))
		}
	}
	if err := errors.Join(mistakes...); err != nil {
		return nil, err
	}
	return larger, nil
}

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

// Digest identifies the set's Rego, wherever it was loaded from, as "sha256:HEX".
func (s *Set) Digest() string {
	sums := make([]string, len(s.modules))
	for i, m := range s.modules {
		sum := sha256.Sum256(m.source)
		sums[i] = string(sum[:])
	}
	slices.Sort(sums)
	whole := sha256.Sum256([]byte(strings.Join(sums, "")))
	return "sha256:" + hex.EncodeToString(whole[:])
}
