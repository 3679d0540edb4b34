package evaluate

import (
	"testing"

	"github.com/open-policy-agent/opa/v1/ast"
)

func TestKeysWithOneHashStayApart(t *testing.T) {
	var table refTable
	key, other := ast.MustParseRef("data.a"), ast.MustParseRef("data.b")
	table.put(1, key, ast.StringTerm("a"))
	key[1] = other[1]
	if value, isUndefined := table.find(1, other).answer(); value != nil || isUndefined {
		t.Fatalf("a key that was never put gives %v, %v", value, isUndefined)
	}
	table.put(1, other, nil)
	if value, _ := table.find(1, ast.MustParseRef("data.a")).answer(); !ast.StringTerm("a").Equal(value) {
		t.Errorf("data.a is %v", value)
	}
	if _, isUndefined := table.find(1, other).answer(); !isUndefined {
		t.Error("data.b is not kept as undefined")
	}
}
