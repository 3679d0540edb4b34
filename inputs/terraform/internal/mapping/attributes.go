package mapping

import (
	"maps"
	"slices"
	"strings"

	"github.com/guard/guard/inputs/document"
)

// translate returns a value whose unknowns name attributes as CloudFormation does.
func (p *projector) translate(value any) any {
	if translated, changed := p.translated(value); changed {
		return translated
	}
	return value
}

// translated copies only what it changes, since the rest is shared with the native values.
func (p *projector) translated(value any) (result any, changed bool) {
	switch value := value.(type) {
	case *document.Unknown:
		attribute := p.attribute(value)
		pieces, changed := p.translatedItems(value.Pieces)
		if changed || attribute != value.Attribute {
			copied := *value
			copied.Attribute, copied.Pieces = attribute, pieces
			return &copied, true
		}
	case []any:
		if items, changed := p.translatedItems(value); changed {
			return items, true
		}
	case map[string]any:
		var copied map[string]any
		for key, item := range value {
			if item, changed := p.translated(item); changed {
				if copied == nil {
					copied = maps.Clone(value)
				}
				copied[key] = item
			}
		}
		return copied, copied != nil
	}
	return nil, false
}

func (p *projector) translatedItems(items []any) (result []any, anyChanged bool) {
	for i := range items {
		if item, changed := p.translated(items[i]); changed {
			if !anyChanged {
				items, anyChanged = slices.Clone(items), true
			}
			items[i] = item
		}
	}
	return items, anyChanged
}

func (p *projector) attribute(unknown *document.Unknown) string {
	target := p.referenced(unknown)
	if target == nil || !strings.HasPrefix(target.Native.Type, "aws") {
		return unknown.Attribute
	}
	entry := p.catalog.entry(target.Native.Type)
	switch {
	case entry != nil && entry.Attributes[unknown.Attribute] != "":
		return entry.Attributes[unknown.Attribute]
	case unknown.Attribute == "id":
		return "Ref"
	case entry == nil:
		return unknown.Attribute
	}
	return pascalCase(strings.ReplaceAll(unknown.Attribute, ".0.", "."))
}

func (p *projector) referenced(unknown *document.Unknown) *document.Resource {
	if resource := p.doc.Resources[unknown.Resource]; resource != nil {
		return resource
	}
	return p.doc.DataSources[unknown.Resource]
}

func pascalCase(snake string) string {
	name := make([]byte, 0, len(snake))
	startsWord := true
	for _, letter := range []byte(snake) {
		if startsWord && 'a' <= letter && letter <= 'z' {
			letter -= 'a' - 'A'
		}
		if letter != '_' {
			name = append(name, letter)
		}
		startsWord = letter == '_' || letter == '.'
	}
	return string(name)
}

// wholeWords are those whose capitals do not start a word.
var wholeWords = strings.NewReplacer(
	"KiB", "Kib", "MiB", "Mib", "GiB", "Gib", "VCpu", "Vcpu", "IPv", "Ipv", "ARNs", "Arns", "AZs", "Azs", "FSx", "Fsx",
)

// snakeCase keeps a run of capitals together, so "DBSubnetGroupName" is "db_subnet_group_name".
func snakeCase(pascal string) string {
	pascal = wholeWords.Replace(pascal)
	isCapital := func(i int) bool { return 'A' <= pascal[i] && pascal[i] <= 'Z' }
	var name []byte
	for i := range len(pascal) {
		startsWord := i > 0 && isCapital(i) && (!isCapital(i-1) || i+1 < len(pascal) && pascal[i+1] >= 'a')
		if startsWord {
			name = append(name, '_')
		}
		name = append(name, pascal[i])
	}
	return strings.ToLower(string(name))
}
