// Package show turns values and source lines into short, masked text for reports.
package show

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/guard/guard/engine/internal/mask"
	"github.com/guard/guard/inputs/document"
)

const longestValue = 120

// structure stands for what has keys, which may be in a vocabulary that the user did not write.
const structure = "{…}"

func isMap(value any) bool {
	_, is := value.(map[string]any)
	return is
}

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
			line.WriteString(describe(value))
		}
	case []any:
		if slices.ContainsFunc(value, isMap) {
			line.WriteString(structure)
			return
		}
		line.WriteByte('[')
		for i, item := range value {
			if i > 0 {
				line.WriteString(", ")
			}
			write(line, item)
		}
		line.WriteByte(']')
	case map[string]any:
		line.WriteString(structure)
	case nil:
		line.WriteString("null")
	default:
		fmt.Fprint(line, value)
	}
}

func describe(unknown *document.Unknown) string {
	if source := cmp.Or(unknown.Resource, unknown.Name); source != "" {
		return "(from " + source + ")"
	}
	return "(not known yet)"
}

func spell(pieces []any) string {
	var text strings.Builder
	for _, piece := range pieces {
		switch piece := piece.(type) {
		case string:
			text.WriteString(piece)
		case *document.Unknown:
			text.WriteString("${" + cmp.Or(piece.Resource, piece.Name, "…") + "}")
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
