package document

import (
	"strconv"
	"strings"
)

// Path leads into a value. Each step is a string, for a key, or an int, for an index.
type Path []any

// String joins the steps with dots, as in "NetworkInterfaces.0.Groups".
func (p Path) String() string {
	var joined strings.Builder
	for i, step := range p {
		if i > 0 {
			joined.WriteByte('.')
		}
		switch step := step.(type) {
		case string:
			joined.WriteString(step)
		case int:
			joined.WriteString(strconv.Itoa(step))
		}
	}
	return joined.String()
}

// In returns what p leads to in value: nil when nothing is there,
// and an optional *Unknown when the way leads through an unknown.
func (p Path) In(value any) any {
	for _, step := range p {
		switch holder := value.(type) {
		case *Unknown:
			return &Unknown{Optional: true}
		case map[string]any:
			key, _ := step.(string)
			value = holder[key]
		case []any:
			index, isIndex := step.(int)
			if !isIndex || index < 0 || index >= len(holder) {
				return nil
			}
			value = holder[index]
		default:
			return nil
		}
	}
	return value
}
