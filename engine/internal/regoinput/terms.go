package regoinput

import (
	"encoding/json"
	"reflect"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/guard/guard/inputs/document"
)

// unknownKey is the only key of the object that stands for an unknown.
const unknownKey = "$unknown"

// converter turns Go values straight into OPA's terms, following JSON tags.
// Going through JSON text would cost three times as much.
type converter struct {
	strings map[string]*ast.Term
	fields  map[reflect.Type][]field
}

type field struct {
	index     int
	name      *ast.Term
	omitEmpty bool
}

func newConverter() *converter {
	return &converter{strings: map[string]*ast.Term{}, fields: map[reflect.Type][]field{}}
}

func (c *converter) text(text string) *ast.Term {
	term := c.strings[text]
	if term == nil {
		term = ast.StringTerm(text)
		c.strings[text] = term
	}
	return term
}

// key adds a "$" to a user's key that could pass for the marker, or for one so escaped.
func (c *converter) key(key string) *ast.Term {
	if strings.HasPrefix(key, "$") && strings.TrimLeft(key, "$") == unknownKey[1:] {
		key = "$" + key
	}
	return c.text(key)
}

func (c *converter) term(value any) *ast.Term {
	switch value := value.(type) {
	case nil:
		return ast.InternedNullTerm
	case string:
		return c.text(value)
	case bool:
		return ast.InternedTerm(value)
	case json.Number:
		return ast.NumberTerm(value)
	case []any:
		return list(value, c.term)
	case []string:
		return list(value, c.text)
	case map[string]any:
		object := ast.NewObjectWithCapacity(len(value))
		for key, item := range value {
			object.Insert(c.key(key), c.term(item))
		}
		return ast.NewTerm(object)
	case *document.Unknown:
		if value == nil {
			return ast.InternedNullTerm
		}
		return ast.ObjectTerm(ast.Item(c.text(unknownKey), ast.NewTerm(c.object(reflect.ValueOf(*value)))))
	}
	return c.reflected(reflect.ValueOf(value))
}

func list[T any](items []T, convert func(T) *ast.Term) *ast.Term {
	terms := make([]*ast.Term, len(items))
	for i, item := range items {
		terms[i] = convert(item)
	}
	return ast.ArrayTerm(terms...)
}

func (c *converter) reflected(value reflect.Value) *ast.Term {
	switch kind := value.Kind(); {
	case kind == reflect.String:
		return c.text(value.String())
	case kind == reflect.Bool:
		return ast.InternedTerm(value.Bool())
	case value.CanInt():
		return ast.InternedTerm(value.Int())
	case value.CanUint():
		return ast.UIntNumberTerm(value.Uint())
	case value.CanFloat():
		return ast.FloatNumberTerm(value.Float())
	case kind == reflect.Pointer && !value.IsNil():
		return c.term(value.Elem().Interface())
	case kind == reflect.Struct:
		return ast.NewTerm(c.object(value))
	case kind == reflect.Slice:
		terms := make([]*ast.Term, value.Len())
		for i := range terms {
			terms[i] = c.term(value.Index(i).Interface())
		}
		return ast.ArrayTerm(terms...)
	case kind == reflect.Map:
		object := ast.NewObjectWithCapacity(value.Len())
		for key, item := range value.Seq2() {
			object.Insert(c.key(key.String()), c.term(item.Interface()))
		}
		return ast.NewTerm(object)
	}
	return ast.InternedNullTerm
}

func (c *converter) object(value reflect.Value) ast.Object {
	fields := c.fieldsOf(value.Type())
	object := ast.NewObjectWithCapacity(len(fields))
	for _, f := range fields {
		if item := value.Field(f.index); !f.omitEmpty || !isEmpty(item) {
			object.Insert(f.name, c.term(item.Interface()))
		}
	}
	return object
}

func isEmpty(value reflect.Value) bool {
	if kind := value.Kind(); kind == reflect.Map || kind == reflect.Slice {
		return value.Len() == 0
	}
	return value.IsZero()
}

func (c *converter) fieldsOf(structure reflect.Type) []field {
	fields, listed := c.fields[structure]
	if listed {
		return fields
	}
	for i := range structure.NumField() {
		name, option, _ := strings.Cut(structure.Field(i).Tag.Get("json"), ",")
		if name != "" && name != "-" {
			fields = append(fields, field{index: i, name: c.text(name), omitEmpty: option != ""})
		}
	}
	c.fields[structure] = fields
	return fields
}
