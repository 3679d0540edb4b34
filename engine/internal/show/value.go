// Package show turns values and source lines into short, masked text for reports.
package show

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/guard/guard/engine/internal/mask"
	"github.com/guard/guard/inputs/document"
)

const longestValue = 120

// Value returns a value on one short line, and whether it holds a secret. Nil gives "".
func Value(masker *mask.Masker, holder string, value any) (string, bool) {
	if value == nil {
		return "", false
	}
	// Masking comes first: a secret that is cut in two can no longer be found.
	masked, hidesSecret := masker.Value(holder, value)
	var line strings.Builder
	write(&line, masked)
	shown := line.String()
	if utf8.RuneCountInString(shown) > longestValue {
		shown = string([]rune(shown)[:longestValue-1]) + "…"
	}
	return shown, hidesSecret
}

func write(line *strings.Builder, value any) {
	if line.Len() > longestValue*utf8.UTFMax {
		return
	}
	switch value := value.(type) {
	case string:
		if value != mask.Hidden {
			value = strconv.Quote(value)
		}
		line.WriteString(value)
	case *document.Unknown:
		if len(value.Pieces) > 0 {
			line.WriteString(strconv.Quote(spell(value.Pieces)))
		} else {
			line.WriteString("(" + name(value) + ")")
		}
	case []any:
		line.WriteByte('[')
		for i, item := range value {
			separate(line, i)
			write(line, item)
		}
		line.WriteByte(']')
	case map[string]any:
		line.WriteByte('{')
		for i, key := range slices.Sorted(maps.Keys(value)) {
			separate(line, i)
			line.WriteString(key + ": ")
			write(line, value[key])
		}
		line.WriteByte('}')
	case nil:
		line.WriteString("null")
	default:
		fmt.Fprint(line, value)
	}
}

func separate(line *strings.Builder, position int) {
	if position > 0 {
		line.WriteString(", ")
	}
}

func name(unknown *document.Unknown) string {
	switch {
	case unknown.Resource != "" && (unknown.Attribute == "" || unknown.Attribute == "Ref"):
		return unknown.Resource
	case unknown.Resource != "":
		return unknown.Attribute + " of " + unknown.Resource
	case unknown.Name != "":
		return unknown.Name
	}
	return "not known yet"
}

func spell(pieces []any) string {
	var text strings.Builder
	for _, piece := range pieces {
		switch piece := piece.(type) {
		case string:
			text.WriteString(piece)
		case *document.Unknown:
			text.WriteString("${" + name(piece) + "}")
		}
	}
	return text.String()
}

// Line returns one line of a text, counted from 1. Any other value is returned whole.
func Line(value any, number int) any {
	text, isKnown := value.(string)
	if unknown, isUnknown := value.(*document.Unknown); isUnknown && len(unknown.Pieces) > 0 {
		text, isKnown = spell(unknown.Pieces), true
	}
	lines := strings.SplitN(text, "\n", number+1)
	if !isKnown || number > len(lines) {
		return value
	}
	return strings.TrimSpace(lines[number-1])
}
