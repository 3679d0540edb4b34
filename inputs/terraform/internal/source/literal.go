package source

import (
	"encoding/json"
	"strconv"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
)

// maxExponent keeps a number such as 1e999999999 from being written out in full.
const maxExponent = 1024

// Scalar returns a known null, string, number or boolean as a document value.
func Scalar(value cty.Value) (any, bool) {
	switch {
	case !value.IsKnown():
		return nil, false
	case value.IsNull():
		return nil, true
	case value.Type() == cty.String:
		return value.AsString(), true
	case value.Type() == cty.Bool:
		return value.True(), true
	case value.Type() != cty.Number:
		return nil, false
	}
	number := value.AsBigFloat()
	if exponent := number.MantExp(nil); number.IsInf() || exponent > maxExponent || exponent < -maxExponent {
		return nil, false
	}
	if whole, accuracy := number.Int64(); accuracy == 0 {
		return json.Number(strconv.FormatInt(whole, 10)), true
	}
	return json.Number(number.Text('f', -1)), true
}

// Literal returns the value of an expression that is written out, with nothing to compute.
func Literal(expression hclsyntax.Expression) (any, bool) {
	switch expression := expression.(type) {
	case *hclsyntax.LiteralValueExpr:
		return Scalar(expression.Val)
	case *hclsyntax.ObjectConsKeyExpr:
		if name := hcl.ExprAsKeyword(expression.Wrapped); name != "" && !expression.ForceNonLiteral {
			return name, true
		}
		return Literal(expression.Wrapped)
	case *hclsyntax.TemplateExpr:
		var text strings.Builder
		for _, part := range expression.Parts {
			value, _ := Literal(part)
			piece, isText := value.(string)
			if !isText {
				return nil, false
			}
			text.WriteString(piece)
		}
		return text.String(), true
	case *hclsyntax.TupleConsExpr:
		items := make([]any, len(expression.Exprs))
		for i, item := range expression.Exprs {
			var isLiteral bool
			if items[i], isLiteral = Literal(item); !isLiteral {
				return nil, false
			}
		}
		return items, true
	case *hclsyntax.ObjectConsExpr:
		return literalObject(expression)
	}
	return nil, false
}

func literalObject(object *hclsyntax.ObjectConsExpr) (any, bool) {
	entries := make(map[string]any, len(object.Items))
	for _, item := range object.Items {
		key, _ := Literal(item.KeyExpr)
		name, isName := key.(string)
		value, isLiteral := Literal(item.ValueExpr)
		if !isName || !isLiteral {
			return nil, false
		}
		entries[name] = value
	}
	return entries, true
}

// HasLoop reports whether there is a for expression anywhere in an expression.
func HasLoop(expression hclsyntax.Expression) bool {
	found := false
	_ = hclsyntax.VisitAll(expression, func(node hclsyntax.Node) hcl.Diagnostics {
		_, isLoop := node.(*hclsyntax.ForExpr)
		found = found || isLoop
		return nil
	})
	return found
}
