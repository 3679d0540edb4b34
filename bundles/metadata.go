package bundles

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"go.yaml.in/yaml/v3"
)

// metadata is the METADATA block above a rule's package line.
type metadata struct {
	Title       string
	Description string
	Custom      struct {
		Severity Severity
		Types    []string
		Formats  []string
		Remedy   string
		Params   map[string]any
		OptIn    bool `yaml:"opt_in"`
		Controls []string
		Checkov  []string
	}
}

// describe returns the rule that a module declares, or nil when it declares none.
// It reads only the comment, as parsing every rule would cost more than most checks.
func describe(m *module) (*Rule, error) {
	steps := strings.Split(m.pkg, ".")
	if len(steps) != 3 || steps[0] != "rules" {
		return nil, nil
	}
	var meta metadata
	if err := yaml.Unmarshal(metadataBlock(m.source), &meta); err != nil {
		return nil, fmt.Errorf("%s: METADATA: %w", m.name, err)
	}
	if err := meta.validate(); err != nil {
		return nil, fmt.Errorf("%s:1: METADATA %w", m.name, err)
	}
	return &Rule{
		ID:          strings.ReplaceAll(steps[1]+"/"+steps[2], "_", "-"),
		Severity:    meta.Custom.Severity,
		Title:       meta.Title,
		Description: strings.Join(strings.Fields(meta.Description), " "),
		Remedy:      strings.Join(strings.Fields(meta.Custom.Remedy), " "),
		Types:       meta.Custom.Types,
		Formats:     meta.Custom.Formats,
		Params:      meta.Custom.Params,
		OptIn:       meta.Custom.OptIn,
		Controls:    meta.Custom.Controls,
		Checkov:     meta.Custom.Checkov,
		Package:     steps,
		module:      m,
	}, nil
}

func (m *metadata) validate() error {
	switch {
	case m.Title == "":
		return errors.New("needs a title")
	case !m.Custom.Severity.Valid():
		return errors.New("needs custom.severity: error, warning or note")
	case len(m.Custom.Types) == 0:
		return errors.New(`needs custom.types: a list of resource types, or ["*"]`)
	case m.Custom.Remedy == "":
		return errors.New("needs custom.remedy")
	}
	return nil
}

// metadataBlock returns the YAML above the package line, each line at its number in the file.
func metadataBlock(source []byte) []byte {
	var block []byte
	inside := false
	for line := range bytes.Lines(source) {
		line = bytes.TrimRight(line, " \t\r\n")
		if bytes.HasPrefix(line, []byte("package")) {
			break
		}
		text, isComment := bytes.CutPrefix(line, []byte("#"))
		if inside = inside && isComment; inside {
			block = append(block, text...)
		}
		block = append(block, '\n')
		inside = inside || isComment && string(bytes.TrimSpace(text)) == "METADATA"
	}
	return block
}
