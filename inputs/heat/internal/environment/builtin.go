package environment

import (
	_ "embed"
	"strings"
	"sync"
)

//go:embed builtin_types.txt
var builtinList string

var builtinTypes = sync.OnceValue(func() map[string]bool {
	types := map[string]bool{}
	for name := range strings.FieldsSeq(builtinList) {
		types[name] = true
	}
	return types
})

// BuiltinTypes returns the names of the types that come with Heat.
func BuiltinTypes() []string { return strings.Fields(builtinList) }

// defaultAlias returns the type to which every Heat installation maps a name.
func defaultAlias(name string) (string, bool) {
	if rest, found := strings.CutPrefix(name, "OS::Quantum"); found {
		return "OS::Neutron" + rest, true
	}
	if rest, found := strings.CutPrefix(name, "OS::Ceilometer::"); found {
		return "OS::Aodh::" + rest, rest == "Alarm" || rest == "CombinationAlarm" || strings.HasPrefix(rest, "Gnocchi")
	}
	return "OS::Aodh::Alarm", name == "OS::Metering::Alarm"
}

// isServerTemplate reports whether Heat implements a type with a template of its own.
func isServerTemplate(name string) bool {
	return name == "AWS::CloudWatch::Alarm" || name == "AWS::RDS::DBInstance"
}
