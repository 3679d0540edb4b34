package config

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/guard/guard/engine"
	"github.com/guard/guard/engine/config/internal/syntax"
)

const maxReportBytes = 512 << 20

var errNotAReport = errors.New("it is not a whole JSON report; write one with: guard check --format json > FILE")

func (c *Config) readBaseline(name string) (map[string]bool, error) {
	data, _, err := c.read(name, maxReportBytes)
	if err != nil {
		return nil, err
	}
	return parseBaseline(data)
}

// parseBaseline returns the fingerprints of what failed in a report, or was in its own baseline.
// What was undecided or waived then is new if it fails now.
func parseBaseline(data []byte) (map[string]bool, error) {
	var report struct {
		Version  int
		Passed   *bool
		Findings []struct {
			Status      engine.Status
			Fingerprint string
		}
	}
	err := json.Unmarshal(syntax.UTF8(data), &report)
	switch version := engine.Unchecked().Version; {
	case report.Version > version && report.Passed != nil:
		return nil, fmt.Errorf("the report is of version %d, and this guard reads version %d; upgrade guard or write the report again", report.Version, version)
	case err != nil || report.Version != version || report.Findings == nil:
		return nil, errNotAReport
	}
	known := make(map[string]bool, len(report.Findings))
	for _, finding := range report.Findings {
		if finding.Status == engine.Fail || finding.Status == engine.Baselined {
			known[finding.Fingerprint] = true
		}
	}
	return known, nil
}
