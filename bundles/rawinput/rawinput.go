// Package rawinput parses text into the values that conftest would give a policy.
package rawinput

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/topdown"
	"github.com/open-policy-agent/opa/v1/types"
	"github.com/pelletier/go-toml/v2"
	"sigs.k8s.io/yaml"
)

var separator = regexp.MustCompile(`\r?\n---\r?\n`)

// Parse reads JSON or YAML 1.1. Tags such as !Ref are dropped, and several documents make a list.
// Its error quotes nothing, as the text may hold secrets.
func Parse(text []byte) (ast.Value, error) {
	if json.Valid(text) {
		return ast.ValueFromReader(bytes.NewReader(text))
	}
	var documents []*ast.Term
	for _, part := range separator.Split(string(text), -1) {
		converted, err := yaml.YAMLToJSON([]byte(part))
		if err != nil {
			return nil, errors.New("not YAML that conftest could read")
		}
		value, err := ast.ValueFromReader(bytes.NewReader(converted))
		if err != nil {
			return nil, err
		}
		// Comments above a "---" are no document.
		if _, isEmpty := value.(ast.Null); !isEmpty {
			documents = append(documents, ast.NewTerm(value))
		}
	}
	if len(documents) == 1 {
		return documents[0].Value, nil
	}
	return ast.NewArray(documents...), nil
}

// ParseConfig returns conftest's parse_config(parser, text).
func ParseConfig() *topdown.Builtin {
	return &topdown.Builtin{
		Decl: &ast.Builtin{Name: "parse_config", Decl: types.NewFunction(types.Args(types.S, types.S), types.A)},
		Func: func(call topdown.BuiltinContext, operands []*ast.Term, yield func(*ast.Term) error) error {
			parser, _ := operands[0].Value.(ast.String)
			text, _ := operands[1].Value.(ast.String)
			value, err := parseAs(string(parser), []byte(text))
			if err != nil {
				return topdown.Halt{Err: &topdown.Error{Code: topdown.BuiltinErr, Location: call.Location, Message: "parse_config: " + err.Error()}}
			}
			return yield(ast.NewTerm(value))
		},
	}
}

func parseAs(parser string, text []byte) (ast.Value, error) {
	switch parser {
	case "json", "yaml":
		return Parse(text)
	case "toml":
		var parsed map[string]any
		if toml.Unmarshal(text, &parsed) != nil {
			return nil, errors.New("not valid TOML")
		}
		return ast.InterfaceToValue(parsed)
	}
	return nil, fmt.Errorf("no parser %.20q; guard has json, yaml and toml", parser)
}
