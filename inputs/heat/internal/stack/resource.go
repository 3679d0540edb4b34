package stack

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/guard/guard/inputs/document"
	"github.com/guard/guard/inputs/heat/internal/environment"
	"github.com/guard/guard/inputs/heat/internal/hot"
)

// resource is one that a template declares, or a member of a group.
type resource struct {
	*document.Resource
	name string
	// home is the stack in whose file it is written, and written its place there.
	home    *stack
	written place
	// parent is the nested stack or group that holds it; group is set when that is a group.
	parent, group *resource
	registry      environment.Registry
	resolved      environment.Type
	exists        truth

	started, finished bool
	// needs are the siblings that are certain to be deployed first.
	needs map[*resource]bool
	// ordered is true when no dependency cycle can be reached from it.
	ordered bool

	nested  *stack
	members []*resource
	// partial is true when it may have members that are not known.
	partial bool
}

func (s *stack) declareResources() {
	s.named = make(map[string]*resource, len(s.template.Resources))
	for _, entry := range s.template.Resources {
		r := &resource{name: entry.Name(), home: s, written: s.place(entry), parent: s.owner, registry: s.registry}
		r.declare(s.scope, entry.Get("type").Value.Value)
		s.named[r.name] = r
	}
}

func (r *resource) declare(scope, typeName string) {
	r.resolved = r.registry.Resolve(r.home.template.File, r.name, typeName)
	r.home.budget.Spend(entryCost, 0)
	r.needs = map[*resource]bool{}
	r.Resource = &document.Resource{
		Address:    scope + r.name,
		Type:       r.resolved.Name,
		Scope:      scope,
		Attributes: map[string]any{},
		Native:     document.Native{Type: typeName},
		Source:     resourceLocator{r.written},
	}
	r.home.checkMapping(r.resolved.Mapping, r.blamed())
	r.home.checkMapping(r.resolved.IgnoredIn, r.blamed())
}

// blamed is the address on which a fault in the resource's type or properties sits.
func (r *resource) blamed() string {
	if r.group != nil {
		return r.group.blamed()
	}
	return r.Address
}

func (r *resource) decideExistence() {
	r.exists = evaluator{stack: r.home, holder: r.Address}.guardedBy(r.written.Entry)
}

// build evaluates the declaration, once. A resource that reads another's attribute builds it early.
func (r *resource) build() {
	if r.started {
		return
	}
	r.started = true
	e := evaluator{stack: r.home, holder: r.Address, user: r}
	for _, key := range []string{"metadata", "update_policy", "deletion_policy", "external_id"} {
		if value := e.value(r.written.Get(key).Value); value != nil {
			r.Attributes[key] = value
		}
	}
	if external := r.written.Get("external_id"); external.Key != nil {
		e.needsVersion(hot.Newton, "the key external_id", external)
	}
	switch r.Attributes["deletion_policy"] {
	case "delete", "retain", "snapshot":
		e.needsVersion(hot.Newton, "a lower-case deletion policy", r.written.Get("deletion_policy"))
	}
	e.dependsOn(r.written.Get("depends_on"))
	e.inProperties = true
	r.create(e.value(r.written.Get("properties").Value))
}

// create adds the resource to the document, with all that it holds.
func (r *resource) create(properties any) {
	b := r.home.builder
	if len(b.resources) >= maxResources {
		b.fail(r.written.Entry, fmt.Errorf("the stack expands beyond the limit of %d resources; split it", maxResources))
	}
	if !b.proceed(r.written.Entry) {
		return
	}
	switch properties.(type) {
	case map[string]any, *document.Unknown:
	default:
		properties = map[string]any{}
	}
	r.Properties, r.Native.Values = properties, properties
	r.Supplied = r.written.supplied()
	b.resources = append(b.resources, r)
	b.byAddress[r.Address], b.doc.Resources[r.Address] = r, r.Resource

	r.noteType()
	if r.resolved.Kind == environment.Template {
		r.nest()
	} else if kind, isGroup := groupKinds[r.Type]; isGroup {
		r.expand(kind)
	}
	if r.resolved.Kind != environment.Builtin && r.nested == nil {
		r.partial = true
		b.note("opaque", r.Address, r.written.Entry, details{})
	}
	r.listDependencies()
	r.finished = true
}

func (r *resource) noteType() {
	at := r.written.nearest("type").Entry
	switch {
	case r.resolved.Ignored != "":
		if r.resolved.IgnoredIn != nil {
			at = r.resolved.IgnoredIn.Entry
		}
		r.home.note("ignored-template", r.blamed(), at, details{"path": r.resolved.Ignored})
	case r.resolved.Kind == environment.Unresolved && r.Native.Type != unknownType:
		r.home.note("unresolved-type", r.blamed(), at, details{
			"type": r.Type, "written": r.Native.Type, "environment": r.home.Environment.Given,
		})
	}
}

// nest evaluates the resource's template, if it can be read.
func (r *resource) nest() {
	template := r.home.load(r.resolved.Name)
	if template == nil {
		return
	}
	if err := r.checkNesting(); err != nil {
		r.home.fail(r.written.Entry, err)
		return
	}
	r.nested = &stack{
		builder: r.home.builder, template: template, owner: r,
		address: r.Address, scope: r.Address + "/", registry: r.registry.Inside(r.name, r.resolved),
	}
	r.nested.evaluate()
}

// checkNesting lets a template nest itself for as long as a condition or a count may end it.
func (r *resource) checkNesting() error {
	files := []string{r.resolved.Name}
	for user := r; user != nil; user = user.home.owner {
		files = append(files, user.home.template.File)
	}
	if len(files) <= maxNesting+1 {
		return nil
	}
	slices.Reverse(files)
	for i, file := range files {
		if first := slices.Index(files, file); first < i {
			return fmt.Errorf("%s nests itself without end (%s), past the limit of %d levels; break the cycle",
				file, strings.Join(files[first:i+1], " -> "), maxNesting)
		}
	}
	return fmt.Errorf("templates are nested beyond the limit of %d levels", maxNesting)
}

// property returns nil for one that is not set, and an unknown when the properties are unknown.
func (r *resource) property(name string) any {
	return document.Path{name}.In(r.Properties)
}

func (r *resource) propertyNames() []string {
	properties, _ := r.Properties.(map[string]any)
	return slices.Sorted(maps.Keys(properties))
}

func (r *resource) shape() Shape {
	shape := Shape{Builtin: r.resolved.Kind == environment.Builtin, Partial: r.partial}
	if r.parent != nil {
		shape.Parent = r.parent.Address
	}
	return shape
}
