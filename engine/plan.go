package engine

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/guard/guard/bundles"
	"github.com/guard/guard/engine/internal/evaluate"
	"github.com/guard/guard/inputs/document"
	"github.com/guard/guard/internal/ruleinfo"
)

// plan chooses the settings and rules for a document.
func (e *Engine) plan(doc *document.Document, policy Policy) (*check, error) {
	settings, err := policy.For(doc.Path)
	if err != nil {
		return nil, err
	}
	planned := &check{engine: e, doc: doc, settings: settings}
	present := evaluate.TypesIn(doc)
	isEnabled := func(rule *bundles.Rule) bool { return settings.of(rule).Enabled }
	for _, rule := range e.rules {
		// What a rule marks as secret stays masked when the rule is off.
		if evaluate.Applies(rule, doc.Format, present) && (isEnabled(rule) || ruleinfo.Of(rule).MarksSecrets()) {
			planned.rules = append(planned.rules, rule)
		} else if slices.Contains(e.options.Trace, rule.ID) {
			e.traceSkipped(doc, rule, isEnabled(rule))
		}
	}
	if !slices.ContainsFunc(e.rules, isEnabled) {
		return nil, fmt.Errorf("%s: no rules are enabled, so nothing would be checked", doc.Path)
	}
	return planned, e.unread(doc, settings)
}

// unread keeps an input from passing when part of it could not be read and the rule that says so is off.
func (e *Engine) unread(doc *document.Document, settings *Settings) error {
	for _, fact := range doc.Facts {
		reports := func(rule *bundles.Rule) bool {
			return rule.Shipped() && settings.of(rule).Enabled && slices.Contains(rule.Types, evaluate.FactPrefix+fact.Kind)
		}
		if fact.Unread != "" && !slices.ContainsFunc(e.rules, reports) {
			return errors.New(fact.Unread)
		}
	}
	return nil
}

func (e *Engine) traceSkipped(doc *document.Document, rule *bundles.Rule, enabled bool) {
	switch {
	case !enabled:
		e.debug(doc, rule.ID+" did not run: it is off")
	case len(rule.Formats) > 0 && !slices.Contains(rule.Formats, doc.Format):
		e.debug(doc, rule.ID+" did not run: it is only for "+strings.Join(rule.Formats, " and "))
	default:
		e.debug(doc, rule.ID+" did not run: the input has no "+strings.Join(rule.Types, " or "))
	}
}
