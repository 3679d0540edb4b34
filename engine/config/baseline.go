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

func (c *Config) readBaseline(name string) (*engine.Baseline, error) {
	data, _, err := c.read(name, maxReportBytes)
	if err != nil {
		return nil, err
	}
	return parseBaseline(data)
}

func parseBaseline(data []byte) (*engine.Baseline, error) {
	var report engine.Result
	// A field of the wrong type does not keep the version from being read.
	err := json.Unmarshal(syntax.UTF8(data), &report)
	switch version := engine.Unchecked().Version; {
	case report.Version > version && report.Findings != nil:
		return nil, fmt.Errorf("the report is of version %d, and this guard reads version %d; upgrade guard or write the report again", report.Version, version)
	case err != nil || report.Version != version || report.Findings == nil:
		return nil, errNotAReport
	}
	return engine.NewBaseline(&report), nil
}
