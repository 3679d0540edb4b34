package stack

import (
	"maps"
	"slices"

	"go.yaml.in/yaml/v3"

	"github.com/guard/guard/inputs/document"
	"github.com/guard/guard/inputs/heat/internal/environment"
	"github.com/guard/guard/inputs/heat/internal/hot"
)

// Where a parameter's value comes from, as facts name it.
const (
	fromDefault     = "default"
	fromDefaults    = "parameter_defaults"
	fromEnvironment = "environment"
	fromCommandLine = "command line"
	fromCaller      = "caller"
)

// offer is a value for a parameter, before it is converted.
type offer struct {
	value  any
	source string
	// holder and at are where a fault in it sits.
	holder string
	at     hot.Entry
}

func (s *stack) bindParameters() {
	s.parameters = make(map[string]any, len(s.template.Parameters))
	for _, declaration := range s.template.Parameters {
		if s.budget.Spend(entryCost, 0); !s.proceed(declaration) {
			return
		}
		s.bind(declaration)
	}
	for _, extra := range s.offeredNames() {
		if _, isDeclared := s.parameters[extra]; isDeclared {
			continue
		}
		given, _ := s.directOffer(extra)
		s.note("undeclared-parameter", given.holder, given.at, details{
			"name": extra, "source": given.source, "template": s.template.File,
		})
	}
}

// offeredNames are those that the template has to declare.
func (s *stack) offeredNames() []string {
	if s.owner != nil {
		return s.owner.propertyNames()
	}
	return slices.Sorted(maps.Keys(s.Environment.Parameters))
}

func (s *stack) bind(declaration hot.Entry) {
	name := declaration.Name()
	typeName, _ := hot.Literal(declaration.Get("type").Value).(string)
	hidden, _ := hot.Convert(hot.Literal(declaration.Get("hidden").Value), "boolean")
	parameter := &document.Parameter{
		Name: name, Resource: s.address, Type: typeName, Sensitive: hidden == true,
		Value: &document.Unknown{Name: s.scope + name},
	}
	s.noteNewerKeys(declaration)

	fallback := offer{hot.Literal(declaration.Get("default").Value), fromDefault, s.address, declaration.Get("default")}
	given, isGiven := s.winningOffer(declaration)
	source := parameterLocator{declaration: s.place(declaration), value: declaration}
	if fallback.value != nil {
		parameter.Default = s.accept(parameter, declaration, fallback)
	}
	switch {
	case isGiven && given.value != nil:
		parameter.Value, source.value = s.accept(parameter, declaration, given), given.at
	case fallback.value != nil:
		parameter.Value, parameter.Assumed, source.value = parameter.Default, true, fallback.at
	case s.owner != nil && !isGiven:
		s.note("missing-parameter", s.owner.blamed(), s.owner.written.nearest("properties").Entry, details{
			"name": name, "template": s.template.File,
		})
	}
	if parameter.Sensitive {
		s.hideParameter(parameter, fallback, given)
	}
	parameter.Source = source
	s.parameters[name], s.doc.Parameters[s.scope+name] = parameter.Value, parameter
}

func (s *stack) noteNewerKeys(declaration hot.Entry) {
	e := evaluator{stack: s, holder: s.address}
	if tags := declaration.Get("tags"); tags.Key != nil {
		e.needsVersion(hot.Queens, "the parameter key tags", tags)
	}
	for _, constraint := range constraintsOf(declaration) {
		if constraint.Name() == "modulo" {
			e.needsVersion(hot.Ocata, "the modulo constraint", constraint)
		}
	}
}

// winningOffer is the value that beats the default. One that is given as null has a nil value.
func (s *stack) winningOffer(declaration hot.Entry) (offer, bool) {
	name := declaration.Name()
	if text, isGiven := s.Params[name]; isGiven && s.owner == nil {
		return offer{text, fromCommandLine, "", declaration}, true
	}
	given, isGiven := s.directOffer(name)
	if setting, isSet := s.Environment.Defaults[name]; isSet && given.value == nil {
		return offerOf(setting, fromDefaults, s.address), true
	}
	return given, isGiven
}

// directOffer is what the caller passes or, at the root, what the environment's parameters give.
func (s *stack) directOffer(name string) (offer, bool) {
	if s.owner == nil {
		if setting, isSet := s.Environment.Parameters[name]; isSet {
			return offerOf(setting, fromEnvironment, ""), true
		}
		return offer{}, false
	}
	properties, isKnown := s.owner.Properties.(map[string]any)
	if _, isPassed := properties[name]; isKnown && !isPassed {
		return offer{}, false
	}
	at := s.owner.written.nearest("properties", name).Entry
	return offer{s.owner.property(name), fromCaller, s.owner.blamed(), at}, true
}

func offerOf(setting environment.Setting, source, holder string) offer {
	last := setting.Entries[len(setting.Entries)-1]
	if setting.Merged {
		return offer{&document.Unknown{Name: last.Name()}, source, holder, last}
	}
	return offer{hot.Literal(last.Value), source, holder, last}
}

// accept converts an offer, and notes what rules need to judge it. One of the wrong type is unknown.
func (s *stack) accept(parameter *document.Parameter, declaration hot.Entry, given offer) any {
	key := s.scope + parameter.Name
	found := details{"name": parameter.Name, "source": given.source, "parameter": key}
	s.budget.Weigh(given.value)
	value, fits := hot.Convert(given.value, parameter.Type)
	if !fits {
		s.note("mistyped-value", given.holder, given.at, found)
		return &document.Unknown{Name: key}
	}
	if !s.budget.Weigh(value) {
		return unknown()
	}
	s.secrets.derive(given.value, value)
	if _, isUnknown := value.(*document.Unknown); isUnknown {
		return value
	}
	if constraints := convertConstraints(declaration, parameter.Type); len(constraints) > 0 {
		found["constraints"] = constraints
		s.budget.Weigh(constraints)
		s.note("constrained-value", given.holder, given.at, found)
	}
	return value
}

func constraintsOf(declaration hot.Entry) []hot.Entry {
	list := declaration.Get("constraints").Value
	if list == nil || list.Kind != yaml.SequenceNode {
		return nil
	}
	var constraints []hot.Entry
	for _, item := range list.Content {
		constraints = append(constraints, hot.Entry{File: declaration.File, Value: item}.Entries()...)
	}
	return constraints
}

// convertConstraints lists those that need no cloud, with allowed values in the parameter's type.
func convertConstraints(declaration hot.Entry, typeName string) []any {
	if typeName == hot.ListType {
		typeName = hot.StringType
	}
	var constraints []any
	for _, constraint := range constraintsOf(declaration) {
		terms := hot.Literal(constraint.Value)
		switch constraint.Name() {
		case "allowed_values":
			allowed, _ := terms.([]any)
			for i, value := range allowed {
				if converted, fits := hot.Convert(value, typeName); fits {
					allowed[i] = converted
				}
			}
		case "allowed_pattern", "range", "length", "modulo":
		default:
			continue
		}
		constraints = append(constraints, details{constraint.Name(): terms})
	}
	return constraints
}
