package manifest

import (
	"encoding/json"
	"errors"
	"maps"
	"reflect"
	"slices"
	"strings"
	"sync"
	"unicode"

	"go.yaml.in/yaml/v3"

	"github.com/guard/guard/bundles/internal/usage"
)

// entryFields gives the place of each of an Entry's fields, those of its metadata included, by name.
var entryFields = sync.OnceValue(func() map[string][]int {
	fields := map[string][]int{}
	for _, field := range reflect.VisibleFields(reflect.TypeFor[Entry]()) {
		if !field.Anonymous {
			fields[field.Name] = field.Index
		}
	}
	return fields
})

// encode writes each field that is set as NAME=VALUE, with tabs between. Texts, lists of words and
// true are written bare, so that reading them only cuts the line up. All else is NAME:=JSON.
func (e *Entry) encode() string {
	var fields []string
	for _, name := range slices.Sorted(maps.Keys(entryFields())) {
		value := reflect.ValueOf(e).Elem().FieldByIndex(entryFields()[name])
		if value.IsZero() {
			continue
		}
		if text, isBare := bare(value.Interface()); isBare {
			fields = append(fields, name+"="+text)
			continue
		}
		encoded, _ := json.Marshal(value.Interface()) // Metadata holds only what JSON can.
		fields = append(fields, name+":="+string(encoded))
	}
	return strings.Join(fields, "\t")
}

func bare(value any) (text string, isBare bool) {
	switch value := value.(type) {
	case bool:
		return "true", true
	case string:
		return value, !strings.ContainsFunc(value, unicode.IsControl)
	case []string:
		text = strings.Join(value, " ")
		return text, slices.Equal(strings.Fields(text), value)
	}
	return "", false
}

var errField = errors.New("the manifest was written for other fields")

func (e *Entry) decode(line string) error {
	entry := reflect.ValueOf(e).Elem()
	for field := range strings.SplitSeq(line, "\t") {
		name, text, _ := strings.Cut(field, "=")
		name, isJSON := strings.CutSuffix(name, ":")
		index := entryFields()[name]
		if index == nil {
			return errField
		}
		target := entry.FieldByIndex(index).Addr().Interface()
		if isJSON {
			// Read as YAML, a whole number is an int, as it is in the METADATA block.
			if err := yaml.Unmarshal([]byte(text), target); err != nil {
				return err
			}
			continue
		}
		switch target := target.(type) {
		case *bool:
			*target = true
		case *string:
			*target = text
		case *[]string:
			*target = strings.Fields(text)
		default:
			return errField
		}
	}
	return nil
}

// setDefinitions writes words: a file's name and a colon, then NAME>USE,USE for each of its definitions.
// A use within the package starts with a dot.
func (p *Package) setDefinitions(definitions []usage.Definition) {
	var words []string
	own := p.Name()
	for i, each := range definitions {
		if i == 0 || definitions[i-1].File != each.File {
			words = append(words, each.File+":")
		}
		var uses []string
		for _, use := range each.Uses {
			if rest, isOwn := strings.CutPrefix(use, own+"."); isOwn {
				use = "." + rest
			}
			uses = append(uses, use)
		}
		words = append(words, each.Name+">"+strings.Join(uses, ","))
	}
	p.Usage = strings.Join(words, " ")
}

// Definitions returns what the package defines, with the file names that FileName gives.
func (p *Package) Definitions() []usage.Definition {
	var definitions []usage.Definition
	own, file := p.Name(), ""
	for word := range strings.FieldsSeq(p.Usage) {
		name, listed, isDefinition := strings.Cut(word, ">")
		if !isDefinition {
			file = p.FileName(strings.TrimSuffix(word, ":"))
			continue
		}
		uses := strings.FieldsFunc(listed, func(r rune) bool { return r == ',' })
		for i, use := range uses {
			if use[0] == '.' {
				uses[i] = own + use
			}
		}
		definitions = append(definitions, usage.Definition{File: file, Name: name, Uses: uses})
	}
	return definitions
}
