package stack

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"

	"go.yaml.in/yaml/v3"

	"github.com/guard/guard/inputs/document"
	"github.com/guard/guard/inputs/heat/internal/environment"
	"github.com/guard/guard/inputs/heat/internal/hot"
	"github.com/guard/guard/inputs/internal/tree"
)

// library holds the files that templates name. The client reads them all before Heat sees
// any, so one that is missing counts even where it would not be used.
type library struct {
	// contents holds a string, an unknown for what cannot be read as text, or nil for what is missing.
	contents map[string]any
	// templates holds nil for a file that is missing or not in Heat's own language.
	templates map[string]*hot.Template
	mentions  map[*hot.Template][]mention
	// mapped are the registry entries that some resource uses.
	mapped map[*environment.Mapping]bool
	// named are the templates met so far, to be checked in the end if no stack used them.
	named []namedTemplate
}

type namedTemplate struct{ path, holder string }

// mention is a get_file or a type that names a file.
type mention struct {
	hot.Entry
	// resource is the name of the one whose declaration holds it, if any.
	resource string
}

func newLibrary() library {
	return library{
		contents:  map[string]any{},
		templates: map[string]*hot.Template{},
		mentions:  map[*hot.Template][]mention{},
		mapped:    map[*environment.Mapping]bool{},
	}
}

func (b *builder) read(path string) any {
	if hot.IsURL(path) {
		return &document.Unknown{Name: path}
	}
	content, isRead := b.library.contents[path]
	if isRead {
		return content
	}
	data, err := b.Files.ReadFile(path)
	if err == nil {
		content = string(data)
	} else if !errors.Is(err, fs.ErrNotExist) {
		b.err = cmp.Or(b.err, err)
	}
	b.library.contents[path] = content
	return content
}

func (b *builder) load(path string) *hot.Template {
	template, isLoaded := b.library.templates[path]
	if text, isText := b.read(path).(string); isText && !isLoaded {
		var err error
		template, err = b.parse(path, text)
		b.library.templates[path], b.err = template, cmp.Or(b.err, err)
	}
	return template
}

func (b *builder) parse(path, text string) (*hot.Template, error) {
	root, err := hot.Parse(path, []byte(text))
	if err != nil {
		return nil, err
	}
	if tree.Get(root, "HeatTemplateFormatVersion") != nil || tree.Get(root, "AWSTemplateFormatVersion") != nil {
		b.doc.Notices = append(b.doc.Notices,
			fmt.Sprintf("%s: this nested template is in CloudFormation's syntax, so its resources are not checked", path))
		return nil, nil
	}
	template, err := hot.NewTemplate(path, root)
	if err == nil {
		b.doc.Notices = append(b.doc.Notices, template.Notices...)
	}
	return template, err
}

func (e evaluator) getFile(call hot.Entry, args any) any {
	if path, isText := args.(string); isText && call.Value.Kind == yaml.ScalarNode {
		if content := e.read(hot.Beside(e.template.File, path)); content != nil {
			return content
		}
	}
	return &document.Unknown{}
}

// checkFiles notes the missing files of a template. Without a scope of its own, all sit on holder.
func (b *builder) checkFiles(template *hot.Template, holder string, scope *string) {
	mentions, isListed := b.library.mentions[template]
	if !isListed {
		for _, resource := range template.Resources {
			mentions = appendMentions(mentions, resource, resource.Name())
		}
		mentions = appendMentions(mentions, template.Get("outputs"), "")
		b.library.mentions[template] = mentions
	}
	b.budget.Spend(len(mentions), 0)
	for _, m := range mentions {
		at := holder
		if scope != nil && m.resource != "" {
			at = *scope + m.resource
		}
		b.checkFile(m.Entry, hot.Beside(template.File, m.Value.Value), at)
	}
}

func appendMentions(mentions []mention, entry hot.Entry, resource string) []mention {
	if entry.Value == nil {
		return mentions
	}
	if entry.Value.Kind == yaml.SequenceNode {
		for _, item := range entry.Value.Content {
			mentions = appendMentions(mentions, hot.Entry{File: entry.File, Value: item}, resource)
		}
	}
	for _, inner := range entry.Entries() {
		isFile := inner.Name() == "get_file" && inner.Value.Value != "" ||
			inner.Name() == "type" && hot.IsTemplatePath(inner.Value.Value)
		if isFile {
			mentions = append(mentions, mention{inner, resource})
		}
		mentions = appendMentions(mentions, inner, resource)
	}
	return mentions
}

func (b *builder) checkFile(at hot.Entry, path, holder string) {
	if b.read(path) == nil {
		b.note("missing-file", holder, at, details{"path": at.Value.Value})
	} else if at.Name() != "get_file" && hot.IsTemplatePath(path) {
		b.library.named = append(b.library.named, namedTemplate{path, holder})
	}
}

func (b *builder) checkMapping(mapping *environment.Mapping, holder string) {
	if mapping != nil {
		b.library.mapped[mapping] = true
		b.checkFile(mapping.Entry, mapping.Path, holder)
	}
}

// checkUnusedFiles covers the registry entries and templates that no resource brought into the stack.
func (b *builder) checkUnusedFiles() {
	for _, mapping := range b.Environment.Files {
		if !b.library.mapped[mapping] {
			b.checkMapping(mapping, "")
		}
	}
	for i := 0; i < len(b.library.named) && b.err == nil; i++ {
		named := b.library.named[i]
		template := b.load(named.path)
		if _, isChecked := b.library.mentions[template]; template != nil && !isChecked {
			b.checkFiles(template, named.holder, nil)
		}
	}
}
