// Package environment reads Heat's environment files and resolves type names through them.
package environment

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/guard/guard/inputs/document"
	"github.com/guard/guard/inputs/heat/internal/hot"
)

// Environment is the files given for a stack, merged.
type Environment struct {
	// Given is false when there was no file.
	Given bool
	// Parameters apply to the root template and Defaults to every template.
	Parameters, Defaults map[string]Setting
	Registry             Registry
	// Files are the registry's entries that name a file, overridden ones included.
	Files []*Mapping

	strategies map[string]string
}

// Setting is the value that the environment gives a parameter.
type Setting struct {
	// Entries holds one entry from each file that sets it; the last wins.
	Entries []hot.Entry
	// Merged is true when a merge strategy combines the entries instead.
	Merged bool
}

// Load reads and merges environment files; a later one wins.
func Load(files document.FileReader, names []string) (*Environment, error) {
	env := &Environment{
		Given:      len(names) > 0,
		Parameters: map[string]Setting{},
		Defaults:   map[string]Setting{},
		strategies: map[string]string{},
	}
	types := newTable()
	for _, name := range names {
		data, err := files.ReadFile(name)
		if errors.Is(err, fs.ErrNotExist) {
			return nil, fmt.Errorf("%s: no such environment file, or it lies outside the root", name)
		}
		if err != nil {
			return nil, err
		}
		root, err := hot.Parse(name, data)
		if err != nil {
			return nil, err
		}
		if err := env.merge(hot.Entry{File: name, Key: root, Value: root}, types); err != nil {
			return nil, err
		}
	}
	env.Registry = newRegistry(types)
	return env, nil
}

func (env *Environment) merge(file hot.Entry, types *table) error {
	if !hot.IsNull(file.Value) && file.Value.Kind != yaml.MappingNode {
		return hot.Errorf(file.File, file.Value, "an environment file must be a mapping of sections, such as parameters")
	}
	for _, section := range file.Entries() {
		if err := checkSection(section); err != nil {
			return err
		}
	}
	for _, strategy := range file.Get("parameter_merge_strategies").Entries() {
		env.strategies[strategy.Name()] = strategy.Value.Value
	}
	env.set(env.Parameters, file.Get("parameters"))
	env.set(env.Defaults, file.Get("parameter_defaults"))
	return env.register(types, file.Get("resource_registry"), file.File)
}

func checkSection(section hot.Entry) error {
	switch section.Name() {
	case "parameters", "parameter_defaults", "resource_registry", "parameter_merge_strategies":
		return section.RequireMapping()
	case "encrypted_param_names", "event_sinks":
		return nil
	}
	return hot.Errorf(section.File, section.Key, "an environment file has no section %.80q; "+
		"use parameters, parameter_defaults or resource_registry", section.Name())
}

func (env *Environment) set(settings map[string]Setting, section hot.Entry) {
	for _, entry := range section.Entries() {
		strategy, isSet := env.strategies[entry.Name()]
		if !isSet {
			strategy = env.strategies["default"]
		}
		earlier := settings[entry.Name()].Entries
		settings[entry.Name()] = Setting{
			Entries: append(earlier, entry),
			Merged:  len(earlier) > 0 && strings.HasSuffix(strategy, "merge"),
		}
	}
}

// register adds a level of resource_registry to a table. Paths are relative to base.
func (env *Environment) register(into *table, level hot.Entry, base string) error {
	if url, isSet := hot.Literal(level.Get("base_url").Value).(string); isSet {
		base = strings.TrimSuffix(hot.Beside(level.File, url), "/") + "/"
	}
	for _, entry := range level.Entries() {
		name := entry.Name()
		switch {
		case name == "base_url" || name == "hooks" || name == "restricted_actions":
		case hot.IsNull(entry.Value):
			delete(into.types, name)
		case entry.Value.Kind == yaml.MappingNode:
			if err := env.register(into.child(name), entry, base); err != nil {
				return err
			}
		case entry.Value.Kind == yaml.SequenceNode:
			return hot.Errorf(entry.File, entry.Key, "%.80q must map to a type or a template, not a list", name)
		default:
			into.types[name] = env.newMapping(entry, base)
		}
	}
	return nil
}

func (env *Environment) newMapping(entry hot.Entry, base string) *Mapping {
	mapping := &Mapping{Entry: entry, Target: entry.Value.Value}
	if hot.IsPath(mapping.Target) {
		mapping.Path = hot.Beside(base, mapping.Target)
		env.Files = append(env.Files, mapping)
	}
	return mapping
}
