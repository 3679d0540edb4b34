// Package awsspec answers questions about CloudFormation's resource types from an embedded
// table. AWS adds types and properties every week, so one that is missing here may exist.
package awsspec

import (
	_ "embed"
	"slices"
	"sort"
	"strings"
)

// table has a sorted line for each type, so that it is searched and never decoded. Its fields
// are the name, the tags property, the create-only paths, and the property names of the type
// and of each object within it; "Name=2" holds the object numbered 2. Marks after a name say
// that it is a list ([), a map ({), a boolean (?), a number (#) or free-form JSON (*).
//
//go:embed types.tsv
var table string

// Type describes one resource type. The zero Type has no properties.
type Type struct {
	tags, createOnly, objects string
}

// Types returns the sorted names of all types.
func Types() []string {
	var names []string
	for line := range strings.Lines(table) {
		name, _, _ := strings.Cut(line, "\t")
		names = append(names, name)
	}
	return names
}

// Lookup finds a type by its name, such as "AWS::S3::Bucket".
func Lookup(name string) (Type, bool) {
	start := 0
	sort.Search(len(table), func(offset int) bool {
		line := strings.LastIndexByte(table[:offset], '\n') + 1
		if table[line:] < name+"\t" {
			return false
		}
		start = line
		return true
	})
	line, _, _ := strings.Cut(table[start:], "\n")
	fields := strings.SplitN(line, "\t", 4)
	if fields[0] != name {
		return Type{}, false
	}
	return Type{tags: fields[1], createOnly: fields[2], objects: fields[3]}, true
}

// TagsProperty names the property that holds the type's tags, and is empty when it has none.
func (t Type) TagsProperty() string { return t.tags }

// CreateOnly returns the paths of the properties that cannot change without a replacement.
func (t Type) CreateOnly() [][]string {
	var paths [][]string
	for _, path := range list(t.createOnly) {
		paths = append(paths, strings.Split(path, "."))
	}
	return paths
}

// Properties returns the sorted names of the type's properties or, given a path of names
// without list indexes, those of the object there. It is nil when the path does not exist,
// or leads to a scalar or to a value whose keys are free, such as a policy.
func (t Type) Properties(path ...string) []string {
	shape := t.Shape()
	for _, step := range path {
		if shape = shape.Field(step); shape == nil || shape.Name != step || shape.Map {
			return nil
		}
	}
	var names []string
	for _, field := range shape.fields {
		names = append(names, field.Name)
	}
	slices.Sort(names)
	return names
}

func list(field string) []string {
	if field == "" {
		return nil
	}
	return strings.Split(field, ",")
}
