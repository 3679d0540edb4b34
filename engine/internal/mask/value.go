package mask

import (
	"encoding/json"
	"strconv"
	"strings"

	"github.com/guard/guard/inputs/document"
)

// Value returns a masked copy of a holder's value, and whether anything was masked.
func (m *Masker) Value(holder string, value any) (any, bool) {
	c := copier{masker: m, holder: holder}
	copied := c.copy(value)
	return copied, c.masked
}

type copier struct {
	masker *Masker
	holder string
	masked bool
}

func (c *copier) copy(value any) any {
	switch value := value.(type) {
	case string:
		return c.scalar(value, value)
	case json.Number:
		return c.scalar(value, value.String())
	case bool:
		return c.scalar(value, strconv.FormatBool(value))
	case []any:
		items := make([]any, len(value))
		for i, item := range value {
			items[i] = c.copy(item)
		}
		return items
	case map[string]any:
		return c.entries(value)
	case *document.Unknown:
		unknown := *value
		unknown.Pieces, _ = c.copy(value.Pieces).([]any)
		unknown.Name, _ = c.copy(value.Name).(string)
		return &unknown
	}
	return value
}

func (c *copier) scalar(value any, text string) any {
	if masked := c.masker.Text(c.holder, text); masked != text {
		c.masked = true
		return masked
	}
	return value
}

func (c *copier) entries(entries map[string]any) map[string]any {
	copied := make(map[string]any, len(entries))
	for key, item := range entries {
		shown := c.masker.Setting(c.holder, key)
		c.masked = c.masked || shown != key
		copied[shown] = c.copy(item)
	}
	return copied
}

// shortestInKey keeps a weak secret, such as "database", from masking keys that spell it.
const shortestInKey = 12

// Setting masks a key, or a path of keys, of a holder.
func (m *Masker) Setting(holder, name string) string {
	// Nearly every name holds no secret at all, which one search shows.
	if m.everywhere == nil || len(name) < shortestInKey || m.everywhere.Replace(name) == name {
		return name
	}
	for secret := range m.held[holder] {
		if len(secret) >= shortestInKey {
			name = strings.ReplaceAll(name, secret, Hidden)
		}
	}
	return name
}
