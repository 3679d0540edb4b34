package evaluate

import (
	"io/fs"
	"path"
	"strings"
	"testing"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/guard/guard/policies"
)

// A helper of another name would hand one rule's params or violations to the next.
func TestHelpersThatDependOnTheRunningRuleAreNamedSo(t *testing.T) {
	own := 0
	err := fs.WalkDir(policies.FS(), "guard", func(name string, _ fs.DirEntry, err error) error {
		if path.Ext(name) != ".rego" || strings.HasSuffix(name, "_test.rego") || strings.HasPrefix(name, "guard/testing/") {
			return err
		}
		source, err := fs.ReadFile(policies.FS(), name)
		for _, rule := range ast.MustParseModule(string(source)).Rules {
			if isOwnName(ast.StringTerm(rule.Head.Ref()[0].String())) {
				own++
				continue
			}
			ast.WalkTerms(rule, func(term *ast.Term) bool {
				if isOwnName(term) || isOwnName(ast.StringTerm(term.String())) {
					t.Errorf("%s: %s reads %s, so its name must end as that one's does", name, rule.Head.Ref(), term)
				}
				return false
			})
		}
		return err
	})
	if err != nil || own == 0 {
		t.Fatalf("%d such helpers: %v", own, err)
	}
}

func TestWhatOneQueryHandsToTheNext(t *testing.T) {
	call := func(function string) ast.Ref { return ast.Ref{ast.MustParseTerm(function), ast.StringTerm("argument")} }
	for _, each := range []struct {
		name                string
		key                 ast.Ref
		resources           int
		underWith, isShared bool
	}{
		{"a helper", ast.MustParseRef("data.guard.x"), fewResources + 1, false, true},
		{"a helper under with", ast.MustParseRef("data.guard.x"), 1, true, false},
		{"the rule's params", ast.MustParseRef("data.guard.params"), 1, false, false},
		{"a call", call("data.guard.f"), fewResources, false, true},
		{"a call on a large input", call("data.guard.f"), fewResources + 1, false, false},
		{"a call that reads the rule's violations", call("data.guard.new_violations"), 1, false, false},
	} {
		shared := newHelperCache(each.resources)
		first := shared.forQuery()
		if each.underWith {
			first.Push()
		}
		first.Put(each.key, ast.InternedTerm(true))
		own, _ := first.Get(each.key)
		if next, _ := shared.forQuery().Get(each.key); own == nil || (next != nil) != each.isShared {
			t.Errorf("%s: the query itself finds %v, and the next one %v", each.name, own, next)
		}
		if each.underWith {
			first.Pop()
			if after, _ := first.Get(each.key); after != nil {
				t.Errorf("%s outlives the with", each.name)
			}
		}
	}
}
