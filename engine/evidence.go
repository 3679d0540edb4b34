package engine

import (
	"cmp"
	"slices"

	"github.com/guard/guard/engine/internal/mask"
	"github.com/guard/guard/engine/internal/show"
)

// detailed is false for an entry that only names a resource.
func (c *citation) detailed() bool { return len(c.keys) > 0 || c.fact != nil || c.name != "" }

func (w *findingWriter) evidence(cited *citation) Evidence {
	origin := cited.origin()
	value := cited.value
	if cited.line > 0 {
		value = show.Line(value, cited.line)
	}
	shown, hidesSecret := show.Value(w.masker, cited.holder, value)
	if origin.Written != nil && !hidesSecret {
		shown, hidesSecret = show.Value(w.masker, cited.holder, origin.Written)
	}
	if cited.line > 0 {
		// One line of a secret is not found by searching for all of it.
		if whole, wholeHidesSecret := show.Value(w.masker, cited.holder, cited.value); wholeHidesSecret {
			shown, hidesSecret = whole, true
		}
	}
	if cited.secret && cited.value != nil {
		shown, hidesSecret = mask.Hidden, true
	}
	evidence := Evidence{
		Resource: cmp.Or(origin.Resource, cited.resource),
		Setting:  w.masker.Setting(cited.holder, origin.Name),
		Value:    shown,
		Unset:    shown == "" && len(cited.keys) > 0,
		Location: Location{File: origin.File, Line: origin.Line, Column: origin.Column, EndLine: origin.EndLine},
	}
	switch {
	case hidesSecret:
		evidence.Source = w.quoter.Key(cited.holder, origin)
	case cited.value == nil || cited.line > 0:
		evidence.Source = w.quoter.FirstLine(cited.holder, origin)
	default:
		evidence.Source = w.quoter.Lines(cited.holder, origin)
	}
	return evidence
}

func withoutRepeats(listed []Evidence) []Evidence {
	type likeness struct {
		resource, setting, value string
		location                 Location
	}
	seen := map[likeness]bool{}
	return slices.DeleteFunc(listed, func(e Evidence) bool {
		like := likeness{e.Resource, e.Setting, e.Value, e.Location}
		repeated := seen[like]
		seen[like] = true
		return repeated
	})
}

// locate prefers a setting of the finding's own resource, then any setting, then the
// resource's declaration, then the input.
func (w *findingWriter) locate(finding *Finding, claimed *claim) {
	for _, own := range []bool{true, false} {
		for _, evidence := range finding.Evidence {
			if evidence.Location.Line > 0 && (!own || evidence.Resource == finding.Resource) {
				finding.Location = evidence.Location
				return
			}
		}
	}
	finding.Location = Location{File: w.doc.Path}
	if len(claimed.citations) == 0 {
		return
	}
	declaration := citation{subject: claimed.citations[0].subject}
	declaration.keys, declaration.path, declaration.value = nil, nil, nil
	if evidence := w.evidence(&declaration); evidence.Location.Line > 0 {
		finding.Location = evidence.Location
		finding.Evidence = slices.Insert(finding.Evidence, 0, evidence)
	}
}
