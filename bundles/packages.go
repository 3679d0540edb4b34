package bundles

import (
	"bytes"
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/guard/guard/bundles/spelling"
)

// conftestArea starts the ID of every conftest rule.
const conftestArea = "conftest"

var (
	conftestName = regexp.MustCompile(`^(deny|violation|warn)(_[a-zA-Z0-9]+)*$`)
	idPart       = regexp.MustCompile(`^[a-zA-Z][a-zA-Z0-9_-]*$`)
)

// Reserved reports whether an area is closed to a team's rules.
func (s *Set) Reserved(area string) bool {
	return strings.EqualFold(area, conftestArea) || slices.ContainsFunc(s.rules, func(rule *Rule) bool {
		return len(rule.programs) == 0 && strings.EqualFold(rule.Package[1], area)
	})
}

// checkReserved refuses Rego that looks as if it changed a helper or another bundle's rule.
// It could not, as folders are compiled apart, but its author should know.
func (s *Set) checkReserved(f *folder) error {
	var mistakes []error
	for _, m := range f.modules {
		switch path := stepsOf(m.syntax.Package.Path); {
		case path[0] == "guard":
			mistakes = append(mistakes, mistake(m.start(), "package %s is reserved for the helper library; put your helpers in another, such as lib.tags, "+
				"and what guard library wrote in a hidden folder, such as .guard", m.pkg))
		case path[0] != "rules":
		case len(path) == 1:
			mistakes = append(mistakes, mistake(m.start(), "package rules is reserved; a rule's package is rules.AREA.NAME"))
		case s.Reserved(path[1]):
			mistakes = append(mistakes, mistake(m.start(), "package %s: the area %s is reserved for built-in rules; use one of your own, "+
				"and change a built-in rule in the configuration", m.pkg, path[1]))
		default:
			mistakes = append(mistakes, s.checkUnclaimed(m))
		}
	}
	return errors.Join(mistakes...)
}

func (s *Set) checkUnclaimed(m *module) error {
	for _, path := range m.paths() {
		for _, rule := range s.rules {
			if !rule.Conftest() && overlap(path, rule.Package) {
				return mistake(m.start(), "rule %s is already in %s; another folder cannot add to it", rule.ID, rule.module.name)
			}
		}
	}
	return nil
}

// paths returns where each of the file's definitions is below data, as far as that is fixed.
func (m *module) paths() [][]string {
	paths := make([][]string, len(m.syntax.Rules))
	for i, rule := range m.syntax.Rules {
		paths[i] = stepsOf(m.syntax.Package.Path.Extend(rule.Head.Ref()))
	}
	return paths
}

// overlap reports whether one path starts with the other.
func overlap(a, b []string) bool {
	shared := min(len(a), len(b))
	return slices.Equal(a[:shared], b[:shared])
}

// findRules tells each package's kind: a rule, conftest rules, or a library.
func (f *folder) findRules(options Options) error {
	packages := map[string][]*module{}
	for _, m := range f.modules {
		if !isTest(m.name) {
			packages[m.pkg] = append(packages[m.pkg], m)
		}
	}
	var mistakes []error
	for _, pkg := range sortedKeys(packages) {
		files := packages[pkg]
		path, declaring := stepsOf(files[0].syntax.Package.Path), slices.IndexFunc(files, (*module).declaresRule)
		switch checks := checksIn(files); {
		case isRulePackage(path) && (declaring >= 0 || len(checks) > 0):
			mistakes = append(mistakes, f.addRule(path, files))
		case len(checks) > 0 && slices.ContainsFunc(files, (*module).makesFindings):
			mistakes = append(mistakes, mistake(files[0].start(), "package %s makes findings with guard.finding, so it must be named rules.AREA.NAME", pkg))
		default:
			runs := options.AllNamespaces || slices.Contains(options.Namespaces, pkg) ||
				pkg == "main" && (options.KeepMain || len(options.Namespaces) == 0)
			mistakes = append(mistakes, f.addConftestRules(files, checks, runs))
		}
	}
	return errors.Join(mistakes...)
}

// checksIn returns, by name, the first definition of each deny, violation and warn.
func checksIn(files []*module) map[string]*ast.Rule {
	checks := map[string]*ast.Rule{}
	for _, m := range files {
		for _, rule := range m.syntax.Rules {
			if name := rule.Head.Ref()[0].String(); checks[name] == nil && len(rule.Head.Args) == 0 && conftestName.MatchString(name) {
				checks[name] = rule
			}
		}
	}
	return checks
}

func (m *module) makesFindings() bool { return bytes.Contains(m.source, []byte("guard.finding(")) }

func (m *module) packageMetadata() *ast.Annotations {
	for _, block := range m.syntax.Annotations {
		if block.Scope == "package" {
			return block
		}
	}
	return nil
}

func (m *module) declaresRule() bool {
	block := m.packageMetadata()
	return block != nil && len(block.Custom) > 0
}

func (f *folder) addRule(path []string, files []*module) error {
	declaring := slices.IndexFunc(files, func(m *module) bool { return m.packageMetadata() != nil })
	if declaring < 0 {
		return mistake(files[0].start(), "package %s needs a METADATA comment right above this line, "+
			"with title and custom: severity, types and remedy; guard new writes one", files[0].pkg)
	}
	m := files[declaring]
	if !idPart.MatchString(path[1]) || !idPart.MatchString(path[2]) {
		return mistake(m.start(), "a rule's area and name start with a letter, and hold only letters, digits and _")
	}
	rule, err := describe(m, path, metadataBlock(m.source, m.packageMetadata().Location.Row))
	if err = errors.Join(err, checkDeny(m, files)); err != nil {
		return err
	}
	if twin := slices.IndexFunc(f.rules, func(other *Rule) bool { return strings.EqualFold(other.ID, rule.ID) }); twin >= 0 {
		return mistake(m.start(), "rule %s is already in %s", rule.ID, f.rules[twin].module.name)
	}
	rule.others = slices.Delete(slices.Clone(files), declaring, declaring+1)
	f.rules = append(f.rules, rule)
	return nil
}

func checkDeny(declaring *module, files []*module) error {
	const form = "deny contains guard.finding(message, evidence) if { ... }"
	checks := checksIn(files)
	for _, name := range []string{"violation", "warn"} {
		if checks[name] != nil {
			return mistake(checks[name].Location, "%s would never run; in a package under rules write %s, and set custom.severity", name, form)
		}
	}
	switch deny := checks["deny"]; {
	case deny == nil:
		for _, rule := range declaring.syntax.Rules {
			if name := rule.Head.Ref()[0].String(); checks[name] != nil || spelling.Nearest(name, []string{"deny"}) != "" {
				return mistake(rule.Location, `%s would never run; did you mean "deny"?`, name)
			}
		}
		return mistake(declaring.start(), "package %s defines no deny; write %s", declaring.pkg, form)
	case deny.Head.RuleKind() != ast.MultiValue && (len(deny.Head.Ref()) > 1 || ast.IsScalar(deny.Head.Value.Value)):
		return mistake(deny.Location, "deny must be a set; write %s", form)
	}
	return nil
}

func (f *folder) addConftestRules(files []*module, checks map[string]*ast.Rule, runs bool) error {
	for _, name := range sortedKeys(checks) {
		check, pkg := checks[name], files[0].pkg
		if head := check.Head; head.RuleKind() == ast.SingleValue && len(head.Ref()) == 2 && head.Value.Equal(ast.BooleanTerm(true)) {
			return mistake(check.Location, "%s[...] if makes a map, not a set of messages; write %[1]s contains msg if", name)
		}
		declaring := slices.IndexFunc(files, func(m *module) bool { return m.name == check.Location.File })
		rule := &Rule{
			ID: conftestArea + "/" + pkg + "." + name, Severity: Error, Title: "conftest rule " + pkg + "." + name,
			Remedy: "Change what the message names; the policy is in " + check.Location.File + ".",
			Types:  []string{"*"}, OptIn: !runs, Package: stepsOf(files[0].syntax.Package.Path), Query: name,
			module: files[declaring], others: slices.Delete(slices.Clone(files), declaring, declaring+1),
		}
		if strings.HasPrefix(name, "warn") {
			rule.Severity = Warning
		}
		f.rules = append(f.rules, rule)
	}
	return nil
}

func (f *folder) conftestNamespaces() []string {
	var namespaces []string
	for _, rule := range f.rules {
		if rule.Conftest() {
			namespaces = append(namespaces, rule.module.pkg)
		}
	}
	return sortedSet(namespaces)
}

// ruleOf returns a rule in the file's package, or nil for a library.
func (f *folder) ruleOf(m *module) *Rule {
	for _, rule := range f.rules {
		if rule.module.pkg == m.pkg {
			return rule
		}
	}
	return nil
}
