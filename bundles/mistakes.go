package bundles

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/guard/guard/bundles/spelling"
)

// regoErrors returns OPA's errors, each with a place.
func regoErrors(file string, err error) ast.Errors {
	listed, isList := errors.AsType[ast.Errors](err)
	if !isList {
		single, isSingle := errors.AsType[*ast.Error](err)
		if !isSingle {
			single = &ast.Error{Message: err.Error()}
		}
		listed = ast.Errors{single}
	}
	placed := make(ast.Errors, len(listed))
	for i, each := range listed {
		copied, at := *each, ast.Location{File: file, Row: 1}
		if each.Location != nil {
			at.Row = max(each.Location.Row, 1)
			if each.Location.File != "" {
				at.File = each.Location.File
			}
		}
		copied.Location, placed[i] = &at, &copied
	}
	return placed
}

func firstRow(err error) int { return regoErrors("", err)[0].Location.Row }

// explainSyntax reports only the first error, as the rest tend to follow from it.
func explainSyntax(file string, err error) error {
	first := regoErrors(file, err)[0]
	cause, _, _ := strings.Cut(first.Message, "\n")
	if strings.HasPrefix(cause, "yaml:") {
		cause = "METADATA is not valid YAML: " + yamlLine.ReplaceAllString(strings.TrimPrefix(cause, "yaml: "), "$2")
	}
	return mistake(first.Location, "syntax error: %s", cause)
}

func (p *Program) explain(file string, err error) error {
	var mistakes []error
	for _, each := range regoErrors(file, err) {
		cause := each.Message
		name, isUndefined := strings.CutPrefix(cause, "undefined function ")
		switch {
		case isUndefined:
			cause = p.explainUndefined(name)
		case each.Code == ast.UnsafeVarErr:
			cause += ": nothing gives it a value; is it misspelt, or is an import missing?"
		case each.Details != nil:
			cause += " (" + strings.Join(strings.Fields(strings.Join(each.Details.Lines(), "; ")), " ") + ")"
		}
		mistakes = append(mistakes, mistake(each.Location, "%s", cause))
	}
	return errors.Join(mistakes...)
}

func (p *Program) explainUndefined(name string) string {
	switch {
	case name == "parse_config_file" || name == "parse_combined_config_files":
		return name + " is not available, as rules read no files; give parse_config the text, or load the file as data"
	case ast.BuiltinMap[name] != nil:
		return name + " is not available: rules have no network, files, environment, clock or randomness"
	case strings.HasPrefix(name, "guard."):
		return "undefined function " + name + "; add the line: import data.guard"
	}
	return "undefined function " + strings.TrimPrefix(name, "data.") + p.suggest(name)
}

// suggest ends a message about a name with the nearest that the program has, if one is near.
func (p *Program) suggest(name string) string {
	var known []string
	for _, builtin := range capabilities().Builtins {
		known = append(known, builtin.Name)
	}
	for _, syntax := range p.Modules {
		for _, rule := range syntax.Rules {
			if own := rule.Head.Ref()[0].String(); !strings.HasPrefix(own, "_") {
				known = append(known, own, strings.Join(append(stepsOf(syntax.Package.Path), own), "."))
			}
		}
	}
	slices.Sort(known)
	return didYouMean(strings.TrimPrefix(name, "data."), known)
}

func didYouMean(name string, known []string) string {
	if nearest := spelling.Nearest(name, known); nearest != "" && nearest != name {
		return fmt.Sprintf("; did you mean %q?", nearest)
	}
	return ""
}

func mistake(at *ast.Location, format string, args ...any) error {
	return fmt.Errorf("%s:%d: %s", at.File, at.Row, fmt.Sprintf(format, args...))
}
