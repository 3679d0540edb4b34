package eval

import (
	"slices"
	"strings"

	"github.com/guard/guard/inputs/terraform/internal/plan"
)

// minSecret is the shortest secret whose presence in a text is not put down to chance.
const minSecret = 4

// Secrets returns the sensitive texts that evaluation met or made. A plan may not mark the
// unknown value in whose known parts they end up.
func (e *Evaluator) Secrets() []string {
	return e.secrets
}

// noteSecret records the texts of a value that is sensitive.
func (e *Evaluator) noteSecret(value any) {
	plan.Texts(e.export(value, 0), func(text string) {
		if len(text) >= minSecret && !e.isSecret[text] {
			e.isSecret[text] = true
			e.secrets = append(e.secrets, text)
		}
	})
}

// maxSearched is how many secrets are looked for inside longer texts.
const maxSearched = 64

func (e *Evaluator) holdsSecret(value any) bool {
	text, isText := value.(string)
	return isText && (e.isSecret[text] || slices.ContainsFunc(e.secrets[:min(len(e.secrets), maxSearched)], func(secret string) bool {
		return strings.Contains(text, secret)
	}))
}

// noteDerived records a function's result that no longer shows the secret it was made from.
func (e *Evaluator) noteDerived(result any, arguments []any) {
	if slices.ContainsFunc(arguments, e.holdsSecret) && !isOpen(result) && !e.holdsSecret(result) {
		if _, isAnswer := result.(bool); !isAnswer {
			e.noteSecret(result)
		}
	}
}

func sensitive(e *Evaluator, arguments []any) any {
	e.noteSecret(arguments[0])
	return arguments[0]
}
