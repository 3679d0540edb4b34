package report

import (
	"fmt"

	"github.com/guard/guard/engine"
)

// describeGrant reads like "Being retired (guard.yaml:7, until 2030-03-31)", and is empty for nil.
func describeGrant(grant *engine.Grant) string {
	switch {
	case grant == nil:
		return ""
	case grant.Expires == "":
		return fmt.Sprintf("%s (%s)", grant.Reason, grant.Source)
	}
	return fmt.Sprintf("%s (%s, until %s)", grant.Reason, grant.Source, grant.Expires)
}

// waived prints each waiver that was used, with the first few findings that it covers.
func (t *textWriter) waived() {
	const mostListed = 3
	var order []engine.Grant
	covered := map[engine.Grant][]*engine.Finding{}
	for _, finding := range withStatus(t.result, engine.Waived) {
		if grant := finding.Waiver; grant != nil {
			if covered[*grant] == nil {
				order = append(order, *grant)
			}
			covered[*grant] = append(covered[*grant], finding)
		}
	}
	for _, grant := range order {
		t.paragraph("", "Waived: ", describeGrant(&grant))
		for _, finding := range covered[grant][:min(len(covered[grant]), mostListed)] {
			t.line("  ", oneLine(finding), "  ", t.paint(faint, finding.Rule))
		}
		if more := len(covered[grant]) - mostListed; more > 0 {
			t.line("  ", t.paint(faint, "and "+plural(more, "more finding")))
		}
		t.line()
	}
}
