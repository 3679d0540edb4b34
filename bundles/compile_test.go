package bundles

import (
	"regexp"
	"strconv"
	"testing"

	"github.com/open-policy-agent/opa/v1/ast"
)

var generatedName = regexp.MustCompile(`__local\d+__`)

// renumbered spells a rule with the compiler's own variables named by first use.
func renumbered(rule *ast.Rule) string {
	names := map[string]string{}
	return generatedName.ReplaceAllStringFunc(rule.String(), func(name string) string {
		if names[name] == "" {
			names[name] = "_" + strconv.Itoa(len(names))
		}
		return names[name]
	})
}

// TestSkippedStagesChangeNothing is the proof that provenByTests stands on.
func TestSkippedStagesChangeNothing(t *testing.T) {
	set, err := Builtin()
	if err != nil {
		t.Fatal(err)
	}
	for _, rules := range Split(set.Rules()) {
		quick, err := set.Compile(rules)
		if err != nil {
			t.Fatal(err)
		}
		thorough, err := set.compileSkipping(rules, nil)
		if err != nil {
			t.Fatal(err)
		}
		for name, module := range thorough.Modules {
			for i, want := range module.Rules {
				if got := quick.Modules[name].Rules[i]; renumbered(got) != renumbered(want) {
					t.Errorf("%s: write each expression after those that it needs; OPA would make\n%s\nof\n%s", want.Location, want, got)
				}
			}
		}
	}
}
