package bundles

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// link finds the earlier folders that f relies on, and compiles it.
func (s *Set) link(f *folder) (err error) {
	for _, m := range f.modules {
		for _, ref := range f.needs(m) {
			if len(ref) == 0 || defines(f.modules, ref) || holds(f.data, ref) {
				continue
			}
			lenders := slices.DeleteFunc(slices.Clone(s.folders), func(earlier *folder) bool { return !defines(earlier.library(), ref) })
			switch {
			case len(lenders) > 1:
				return mistake(m.start(), "data.%s is in both %s and %s; rename one", strings.Join(ref, "."), lenders[0].name, lenders[1].name)
			case len(lenders) == 1:
				f.borrow(lenders[0])
			}
		}
	}
	if f.program, err = s.compile(f, nil); err != nil {
		return err
	}
	return f.checkReferences()
}

// needs returns what a file cannot do without. A conftest policy may refer to what is not there,
// and no other folder may fill that in, so only its imports count.
func (f *folder) needs(m *module) [][]string {
	if f.hasOwnRules() && !f.isConftest(m) {
		return dataRefs(m.syntax, m.syntax.Imports)
	}
	var imported [][]string
	for _, each := range m.syntax.Imports {
		imported = append(imported, dataRefs(each.Path, nil)...)
	}
	return imported
}

// hasOwnRules reports whether any rule is written for guard.
func (f *folder) hasOwnRules() bool {
	return slices.ContainsFunc(f.rules, func(rule *Rule) bool { return !rule.Conftest() })
}

func (f *folder) isConftest(m *module) bool {
	rule := f.ruleOf(m)
	return rule != nil && rule.Conftest()
}

func (f *folder) borrow(lender *folder) {
	for _, each := range append(slices.Clip(lender.lenders), lender) {
		if !slices.Contains(f.lenders, each) {
			f.lenders = append(f.lenders, each)
		}
	}
}

func (f *folder) library() []*module {
	return slices.DeleteFunc(slices.Clone(f.modules), func(m *module) bool { return isTest(m.name) || f.ruleOf(m) != nil })
}

func defines(modules []*module, ref []string) bool {
	return slices.ContainsFunc(modules, func(m *module) bool {
		return overlap(stepsOf(m.syntax.Package.Path), ref) &&
			slices.ContainsFunc(m.paths(), func(path []string) bool { return overlap(path, ref) })
	})
}

// visibleData is the folder's own with its lenders'.
func (f *folder) visibleData() (map[string]any, error) {
	data := maps.Clone(f.data)
	for _, lender := range f.lenders {
		if clash := mergeData(data, lender.data); clash != "" {
			return nil, fmt.Errorf("%s: data.%s is also set in %s, whose packages it uses", f.name, clash, lender.name)
		}
	}
	return data, nil
}
