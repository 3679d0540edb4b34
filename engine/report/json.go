package report

import (
	"encoding/json"
	"io"

	"github.com/guard/guard/engine"
)

func writeJSON(w io.Writer, result *engine.Result, _ Options) error { return encodeJSON(w, result) }

func encodeJSON(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}
