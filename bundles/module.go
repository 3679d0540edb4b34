package bundles

import (
	"bytes"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/guard/guard/inputs/charset"
)

// module is one Rego file.
type module struct {
	name   string
	source []byte
	// pkg is the package path without "data.", such as "guard.iam".
	pkg   string
	parse func() (*ast.Module, error)
	// syntax is set for a team's file, which is parsed when it is read.
	syntax *ast.Module
}

func isTest(name string) bool { return strings.HasSuffix(name, "_test.rego") }

// parseTeamFile reads Rego v1 or v0, however it was saved.
func parseTeamFile(name string, saved []byte) (*module, error) {
	source := bytes.ReplaceAll(charset.Decode(saved), []byte("\r\n"), []byte("\n"))
	parse := func(version ast.RegoVersion) (*ast.Module, error) {
		return ast.ParseModuleWithOpts(name, string(source), ast.ParserOptions{RegoVersion: version, ProcessAnnotation: true})
	}
	syntax, err := parse(ast.RegoV1)
	if err != nil || len(ast.CheckRegoV1(syntax)) > 0 {
		switch older, olderErr := parse(ast.RegoV0); {
		case olderErr == nil:
			syntax, err = older, nil
		case err != nil && firstRow(olderErr) > firstRow(err):
			// The version that got further is the one that the file is written in.
			err = olderErr
		}
	}
	if err != nil {
		return nil, explainSyntax(name, err)
	}
	return &module{
		name: name, source: source, pkg: strings.Join(stepsOf(syntax.Package.Path), "."), syntax: syntax,
		parse: func() (*ast.Module, error) { return syntax, nil },
	}, nil
}

func (m *module) start() *ast.Location {
	if m.syntax == nil {
		return m.at(1)
	}
	return m.syntax.Package.Location
}

func (m *module) at(line int) *ast.Location { return &ast.Location{File: m.name, Row: line} }

// stepsOf returns the names that follow a reference's head, up to the first that is computed.
func stepsOf(ref ast.Ref) []string {
	var steps []string
	for _, term := range ref[1:] {
		step, isName := term.Value.(ast.String)
		if !isName {
			break
		}
		steps = append(steps, string(step))
	}
	return steps
}
