// Package inputs finds plans and templates, recognises each by its content, and reads it into a document.
package inputs

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/guard/guard/inputs/document"
	"github.com/guard/guard/inputs/internal/files"
	"github.com/guard/guard/inputs/internal/link"
	"github.com/guard/guard/inputs/internal/script"
	"github.com/guard/guard/inputs/internal/waivers"
)

// Options say how to read the inputs. The zero value reads them from the disk as they are.
type Options struct {
	// Params and ParamFiles give values to the parameters of templates. Params win.
	Params     map[string]string
	ParamFiles []string
	// Region is where CloudFormation templates are deployed.
	Region string
	// HeatEnvironments are Heat environment files. Later ones win.
	HeatEnvironments []string
	// Previous is the template that is deployed now, or a folder that holds each at the same path as its successor.
	Previous string
	// Source is the folder of a plan's .tf files, when they are not beside it.
	Source string
	// Root is the folder that an input's own paths may not leave. It defaults to the input's
	// git repository, or else to its folder and the working folder.
	Root string
	// RunTerraform allows running terraform or tofu to read a saved plan.
	RunTerraform bool
	// Stdin is read for the path "-".
	Stdin io.Reader
	// FS, when set, is read in place of the disk, and is the root.
	FS fs.FS
	// WorkDir, when set, is the working folder in FS. Absolute paths then start at the top of FS.
	WorkDir string
}

// Load reads the files, folders and "-" in paths. One bad file does not hide the others: the
// documents that could be read are returned with the joined errors of those that could not.
func Load(ctx context.Context, paths []string, options Options) ([]*document.Document, error) {
	found := find(ctx, paths, &options)
	candidates, problems := found.candidates, found.problems
	var loaders errgroup.Group
	loaders.SetLimit(runtime.GOMAXPROCS(0))
	for _, c := range candidates {
		loaders.Go(func() error {
			c.doc, c.err = c.load(ctx, options)
			return nil
		})
	}
	_ = loaders.Wait() // Each candidate keeps its own error.
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}

	var docs []*document.Document
	for _, c := range withoutNested(candidates) {
		switch {
		case c.err == nil:
			docs = append(docs, c.doc)
		case c.folder == "" || !errors.Is(c.err, document.ErrNotAnInput):
			problems = append(problems, c.err)
		}
	}
	if len(docs) == 0 && len(problems) == 0 {
		problems = append(problems, fmt.Errorf("%s: no plan or template found; for Terraform, run: "+
			"terraform plan -out tfplan && terraform show -json tfplan > plan.json", joinPaths(paths)))
	}
	problems = append(problems, found.checkPrevious(docs))
	noteUnusedParams(docs, options.Params)
	return docs, errors.Join(problems...)
}

func (c *candidate) load(ctx context.Context, options Options) (doc *document.Document, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			doc, err = nil, fmt.Errorf("%s: could not be read, through a bug in guard (%T); please report it", c.name, cause)
		}
	}()
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	reader := files.NewReader(c.store, options.Stdin)
	text, err := reader.ReadFile(c.name)
	if err != nil {
		return nil, c.unlessPlainlyOther(err)
	}
	if len(bytes.TrimSpace(text)) == 0 {
		return nil, c.unlessPlainlyOther(fmt.Errorf("%s: %w; did the command that should have written it fail?", c.name, errEmpty))
	}
	chosen := slices.IndexFunc(formats, func(f format) bool { return f.recognise(text) })
	if chosen < 0 {
		return nil, c.unrecognised(text)
	}
	options.Previous = c.previous
	if options.Region == "" {
		options.Region = c.region
	}
	if doc, err = formats[chosen].load(ctx, reader, c.name, &options); err != nil {
		return nil, err
	}
	doc.Version, doc.Path, doc.Files = document.Version, c.name, append(reader.Files(), doc.Files...)
	doc.MissingFiles = reader.Missing()
	link.Resolve(doc)
	script.Attach(doc)
	waivers.Attach(doc)
	return doc, nil
}

// withoutNested drops what was found in a folder and also read as part of another input.
// It is judged there, with the parameters that it will really get.
func withoutNested(candidates []*candidate) []*candidate {
	parts := map[string]bool{}
	for _, c := range candidates {
		if c.err == nil && !parts[c.name] {
			for _, file := range c.doc.Files[1:] {
				parts[file.Path] = parts[file.Path] || file.Path != c.name
			}
		}
	}
	return slices.DeleteFunc(candidates, func(c *candidate) bool { return c.folder != "" && parts[c.name] })
}

// noteUnusedParams points out a misspelt name, which would leave the default in force.
func noteUnusedParams(docs []*document.Document, params map[string]string) {
	for _, name := range slices.Sorted(maps.Keys(params)) {
		if len(docs) > 0 && !slices.ContainsFunc(docs, func(doc *document.Document) bool { return doc.Parameters[name] != nil }) {
			docs[0].Notices = append(docs[0].Notices, fmt.Sprintf("--param %s was not used: no input declares it", name))
		}
	}
}
