// Package heat reads OpenStack Heat templates.
package heat

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"regexp"

	"github.com/guard/guard/inputs/document"
	"github.com/guard/guard/inputs/heat/internal/environment"
	"github.com/guard/guard/inputs/heat/internal/hot"
	"github.com/guard/guard/inputs/heat/internal/stack"
	"github.com/guard/guard/inputs/heat/internal/update"
	"github.com/guard/guard/inputs/internal/tree"
)

// Options are what a stack is created or updated with.
type Options struct {
	// Params are values for the root template's parameters. They beat the environment's.
	Params map[string]string
	// Environments names environment files; a later one wins.
	Environments []string
	// Previous names the template that is deployed now, if there is one.
	Previous string
}

var (
	versionLine        = regexp.MustCompile(`(?m)(^|[{,])[ \t]*["']?` + hot.VersionKey + `["']?\s*:`)
	resourcesLine      = regexp.MustCompile(`(?m)^resources:`)
	openStackType      = regexp.MustCompile(`\btype: +["']?OS::\w+::`)
	environmentSection = regexp.MustCompile(`(?m)^(\{?\s*")?(resource_registry|parameter_defaults|parameters)"?\s*:`)
)

// Types returns the names of the resource types that come with Heat.
func Types() []string { return environment.BuiltinTypes() }

// Recognise reports whether data may be a template, sound or broken, or an environment file.
func Recognise(data []byte) bool {
	return looksLikeTemplate(data) || looksLikeEnvironment(data)
}

// looksLikeTemplate also takes in one whose version line is missing, so that it is not passed over.
func looksLikeTemplate(data []byte) bool {
	return bytes.Contains(data, []byte(hot.VersionKey)) && versionLine.Match(data) || hasOpenStackResources(data)
}

func hasOpenStackResources(data []byte) bool {
	return bytes.Contains(data, []byte("OS::")) && resourcesLine.Match(data) && openStackType.Match(data)
}

func looksLikeEnvironment(data []byte) bool {
	hasWord := bytes.Contains(data, []byte("parameter")) || bytes.Contains(data, []byte("resource_registry"))
	return hasWord && environmentSection.Match(data)
}

// Load reads the template at name and those it nests. It never fetches a URL.
// For an environment file the error wraps document.ErrNotAnInput.
// The document has no links or scripts yet: to check it, read it with inputs.Load.
func Load(ctx context.Context, files document.FileReader, name string, opts Options) (*document.Document, error) {
	template, err := readTemplate(files, name)
	if err != nil {
		return nil, err
	}
	env, err := environment.Load(files, opts.Environments)
	if err != nil {
		return nil, err
	}
	inputs := stack.Inputs{Files: files, Environment: env, Params: opts.Params}
	current, err := stack.Build(ctx, template, inputs)
	if err != nil {
		return nil, err
	}
	var previous *stack.Result
	if opts.Previous != "" {
		if previous, err = loadPrevious(ctx, opts.Previous, inputs); err != nil {
			return nil, err
		}
	}
	update.Plan(previous, current)
	return current.Document, nil
}

func loadPrevious(ctx context.Context, name string, inputs stack.Inputs) (*stack.Result, error) {
	template, err := readTemplate(inputs.Files, name)
	if errors.Is(err, document.ErrNotAnInput) {
		// Passing that error on would have the input itself skipped.
		return nil, fmt.Errorf("%s:1: the previous template must be a Heat template too", name)
	}
	if err != nil {
		return nil, err
	}
	return stack.Build(ctx, template, inputs)
}

func readTemplate(files document.FileReader, name string) (*hot.Template, error) {
	data, err := files.ReadFile(name)
	if err != nil {
		return nil, err
	}
	if !looksLikeTemplate(data) {
		return nil, notATemplate(name, data)
	}
	root, err := hot.Parse(name, data)
	if err != nil {
		return nil, err
	}
	if tree.Get(root, hot.VersionKey) == nil && !hasOpenStackResources(data) {
		return nil, notATemplate(name, data)
	}
	return hot.NewTemplate(name, root)
}

func notATemplate(name string, data []byte) error {
	if looksLikeEnvironment(data) {
		return fmt.Errorf("%s:1: %w; if it is a Heat environment file, give it with --heat-env beside its template",
			name, document.ErrNotAnInput)
	}
	return fmt.Errorf("%s:1: %w: it has no %s", name, document.ErrNotAnInput, hot.VersionKey)
}
