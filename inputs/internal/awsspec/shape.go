package awsspec

import (
	"strconv"
	"strings"
)

// Shape describes a property's value. It never changes, and may hold itself.
type Shape struct {
	// Name is the property's name, and empty for a whole type.
	Name string
	// List and Map say that the value is a collection; the rest then describes its items.
	List, Map bool
	// Boolean, Number and JSON are all false for text and for an object with fields.
	Boolean, Number, JSON bool

	fields map[string]*Shape
}

// Shape describes the type's properties. It is built anew for each call.
func (t Type) Shape() *Shape {
	rows := strings.Split(t.objects, "\t")
	objects := make([]map[string]*Shape, len(rows))
	for i, row := range rows {
		objects[i] = make(map[string]*Shape, strings.Count(row, ",")+1)
	}
	for i, row := range rows {
		for _, entry := range list(row) {
			marked, digits, _ := strings.Cut(entry, "=")
			name := strings.TrimRight(marked, "[{?#*")
			has := func(mark string) bool { return strings.Contains(marked[len(name):], mark) }
			shape := &Shape{Name: name, List: has("["), Map: has("{"), Boolean: has("?"), Number: has("#"), JSON: has("*")}
			if number, err := strconv.Atoi(digits); err == nil {
				shape.fields = objects[number]
			}
			objects[i][string(fold(nil, name))] = shape
		}
	}
	return &Shape{fields: objects[0]}
}

// HasFields reports whether the value is an object with fixed property names. A nil Shape has none.
func (s *Shape) HasFields() bool { return s != nil && len(s.fields) > 0 }

// Field finds a property of an object, ignoring case and underscores. It is nil when there is none.
func (s *Shape) Field(name string) *Shape {
	if s == nil {
		return nil
	}
	return s.fields[string(fold(make([]byte, 0, 64), name))]
}

func fold(folded []byte, name string) []byte {
	for _, letter := range []byte(name) {
		if 'A' <= letter && letter <= 'Z' {
			letter += 'a' - 'A'
		}
		if letter != '_' {
			folded = append(folded, letter)
		}
	}
	return folded
}
