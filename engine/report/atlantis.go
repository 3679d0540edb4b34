package report

import (
	"io"
	"regexp"
	"strings"

	"github.com/guard/guard/engine"
)

var failWord = regexp.MustCompile(`(?i)(f)(ail)`)

// writeAtlantis words the text report for a custom policy check, which reads the verdict from
// the words. Its code looks for a leading FAIL, and its manual for "fail" anywhere, so a
// failure has both and a pass has neither.
func writeAtlantis(w io.Writer, result *engine.Result, options Options) error {
	options.Color = false
	var body strings.Builder
	if err := writeText(&body, result, options); err != nil {
		return err
	}
	for _, problem := range result.Errors {
		body.WriteString("guard: " + Plain(problem) + "\n")
	}
	// Atlantis puts the output in a fenced block.
	text := strings.ReplaceAll(body.String(), "```", "'''")
	if result.Passed {
		text = "PASS - guard\n\n" + failWord.ReplaceAllString(text, "${1}\u2060${2}")
	} else {
		text = "FAIL - guard failed this change\n\n" + text
	}
	_, err := io.WriteString(w, text)
	return err
}
