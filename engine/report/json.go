package report

import (
	"encoding/json"
	"io"

	"github.com/guard/guard/engine"
)

func writeJSON(w io.Writer, result *engine.Result, _ Options) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(result)
}
