package references

import (
	"slices"
	"strings"

	tfjson "github.com/hashicorp/terraform-json"

	"github.com/guard/guard/inputs/document"
	"github.com/guard/guard/inputs/internal/values"
	"github.com/guard/guard/inputs/terraform/internal/plan"
)

const (
	// minPart is the shortest attribute whose presence in a text is not put down to chance.
	minPart = 4
	// maxSuppliers bounds the texts that one value is searched for.
	maxSuppliers = 256
)

// Supplied finds the values of an instance that are no literals: those that come from
// another resource, a data source, the provider, or a sensitive variable given at run time.
// The result is as in document.Resource.
func (t *Tracer) Supplied(instance *plan.Instance, properties map[string]any) map[string][]string {
	var found map[string][]string
	for name, value := range properties {
		planned := instance.After.Key(name)
		mentioned := t.suppliersOf(instance, name, planned)
		if mentioned == nil {
			continue
		}
		search := supplierSearch{Tracer: t, trace: mentioned, key: instance.Key, found: found}
		search.walk(document.Path{name}, value, planned)
		found = search.found
	}
	return found
}

// suppliersOf traces an argument, and returns nil when it can only hold literals.
func (t *Tracer) suppliersOf(instance *plan.Instance, name string, planned plan.Value) *trace {
	module, declaration := instance.Group.Module, instance.Group.Declaration
	if declaration == nil {
		return &trace{opaque: true}
	}
	expression := declaration.Expressions[name]
	mentions, hasBlocks := declaration.Blocks[name]
	var mentioned *trace
	switch {
	case hasBlocks:
		mentioned = t.remembered(place{module, [2]any{declaration, name}}, func() *trace {
			return t.all(module, mentions, declaration.ForEachExpression)
		})
	case declaration.Blocks == nil && hidesBlocks(planned, expression):
		return &trace{opaque: true}
	case expression == nil && planned.IsSensitive():
		// The provider made it up.
		return &trace{groups: []*plan.Group{{}}}
	case expression == nil || len(expression.References)+len(expression.NestedBlocks) == 0:
		return nil
	default:
		mentioned = t.expression(module, expression, declaration.ForEachExpression)
	}
	if !mentioned.opaque && !mentioned.hasSuppliers() {
		return nil
	}
	return mentioned
}

func (tr *trace) hasSuppliers() bool {
	return len(tr.attributes)+len(tr.groups)+len(tr.secrets) > 0
}

// supplierSearch holds the values of one argument against what its expression mentions.
type supplierSearch struct {
	*Tracer
	*trace
	key   any
	texts []string
	found map[string][]string
}

func (s *supplierSearch) walk(path document.Path, value any, planned plan.Value) {
	switch value := value.(type) {
	case map[string]any:
		for key, item := range value {
			s.walk(append(path, key), item, planned.Key(key))
		}
	case []any:
		for i, item := range value {
			s.walk(append(path, i), item, planned.Index(i))
		}
	case *document.Unknown:
		var known strings.Builder
		plan.Texts(value, func(piece string) { known.WriteString(piece) })
		if parts := s.partsOf(known.String()); len(parts) > 0 {
			s.record(path, parts)
		}
	case string:
		if parts, isSupplied := s.judge(value, planned, len(path) == 1); isSupplied {
			s.record(path, parts)
		}
	}
}

func (s *supplierSearch) record(path document.Path, parts []string) {
	if s.found == nil {
		s.found = map[string][]string{}
	}
	s.found[path.String()] = parts
}

func (s *supplierSearch) judge(text string, planned plan.Value, isWholeArgument bool) (parts []string, isSupplied bool) {
	if text == "" {
		return nil, false
	}
	if slices.Contains(s.suppliers(), text) || (s.opaque && s.suspected().texts[text]) {
		return []string{}, true
	}
	readable := text
	if decoded, isText := values.DecodeUserData(text).(string); isText {
		readable = decoded
	}
	if parts = union(s.partsOf(text), s.partsOf(readable)); len(parts) > 0 {
		return parts, true
	}
	// What holds none of them may have been computed from one, unless it is written out somewhere.
	mayBeComputed := s.hasSuppliers() && (planned.IsSensitive() || s.isCutFromSupplier(text) ||
		(isWholeArgument && !strings.ContainsAny(readable, " \n")))
	mayBeComputed = mayBeComputed || (s.opaque && planned.IsSensitive() && s.suspected().hasSecrets)
	return []string{}, mayBeComputed && !s.suspected().literals[text] && !s.spelled(text)
}

func (s *supplierSearch) isCutFromSupplier(text string) bool {
	return len(text) >= minPart && slices.ContainsFunc(s.suppliers(), func(whole string) bool { return strings.Contains(whole, text) })
}

func (s *supplierSearch) partsOf(text string) []string {
	if text == "" {
		return nil
	}
	var parts []string
	for _, supplier := range s.suppliers() {
		if strings.Contains(text, supplier) {
			parts = append(parts, supplier)
		}
	}
	return parts
}

// suppliers returns the texts of what is mentioned, sorted.
func (s *supplierSearch) suppliers() []string {
	if s.texts != nil {
		return s.texts
	}
	s.texts = []string{}
	addSecret := func(text string) {
		if text != "" {
			s.texts = append(s.texts, text)
		}
	}
	add := func(text string) {
		if len(text) >= minPart {
			s.texts = append(s.texts, text)
		}
	}
	for _, secret := range s.secrets {
		plan.Texts(secret.Value, addSecret)
	}
	if s.opaque {
		s.texts = append(s.texts, s.suspected().secrets...)
	}
	for _, mentioned := range s.attributes {
		plan.Texts(mentioned.planned().Known, add)
	}
	for _, group := range s.groups {
		if instance := group.Instance(s.key); instance != nil {
			plan.Texts(instance.After.Known, add)
		} else if len(group.Instances) == 1 {
			plan.Texts(group.Instances[0].After.Known, add)
		}
	}
	slices.Sort(s.texts)
	s.texts = slices.Compact(s.texts)
	return s.texts
}

// suspects is what could be behind a local or a dynamic block, anywhere in the plan.
type suspects struct {
	// texts are the results of data sources and the secrets, and secrets a bounded list of the latter.
	texts      map[string]bool
	secrets    []string
	hasSecrets bool
	// literals are the texts that the configuration spells out.
	literals map[string]bool
}

func (t *Tracer) suspected() *suspects {
	if t.suspects != nil {
		return t.suspects
	}
	all := &suspects{texts: map[string]bool{}, literals: map[string]bool{}}
	addSecret := func(value any) {
		plan.Texts(value, func(text string) {
			all.hasSecrets, all.texts[text] = true, true
			if len(text) >= minPart {
				all.secrets = append(all.secrets, text)
			}
		})
	}
	if config := t.plan.Root.Config; config != nil {
		all.addLiterals(config)
		for name, value := range t.plan.Variables {
			if isRunTimeSecret(config.Variables[name], value) {
				addSecret(value)
			} else {
				plan.Texts(value, func(text string) { all.literals[text] = true })
			}
		}
	}
	for _, instance := range t.plan.Instances {
		all.addInstance(instance, addSecret)
	}
	slices.Sort(all.secrets)
	all.secrets = slices.Compact(all.secrets)
	all.secrets = all.secrets[:min(len(all.secrets), maxSuppliers)]
	t.suspects = all
	return all
}

// addInstance adds what an instance gives out without having been given it.
func (all *suspects) addInstance(instance *plan.Instance, addSecret func(any)) {
	declaration := instance.Group.Declaration
	for name, planned := range instance.After.Entries {
		if name == "tags_all" || declaration == nil || declaration.Expressions[name] != nil || isBlocks(planned) {
			continue
		}
		plan.Marked(planned.Known, planned.Sensitive, addSecret)
		if instance.IsData || name == "id" {
			plan.Texts(planned.Known, func(text string) { all.texts[text] = true })
		}
	}
}

func (all *suspects) addLiterals(config *plan.Config) {
	for _, variable := range config.Variables {
		plan.Texts(variable.Default, func(text string) { all.literals[text] = true })
	}
	for _, declaration := range config.Resources {
		all.addArguments(declaration.Expressions)
	}
	for _, called := range config.Calls {
		all.addArguments(called.Call.Expressions)
		all.addLiterals(called)
	}
}

func (all *suspects) addArguments(arguments map[string]*tfjson.Expression) {
	for _, expression := range arguments {
		value, _ := plan.Constant(expression)
		plan.Texts(value, func(text string) { all.literals[text] = true })
		for _, nested := range expression.NestedBlocks {
			all.addArguments(nested)
		}
	}
}
