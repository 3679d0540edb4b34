package syntax

import (
	"bytes"
	"errors"
	"io"
	"regexp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

const notAMapping = "the file must hold keys with their values, such as rules and fail_on"

func indexYAML(text []byte) (lines, *failure) {
	index := lines{}
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	for first := true; ; first = false {
		var doc yaml.Node
		switch err := decoder.Decode(&doc); {
		case errors.Is(err, io.EOF):
			return index, nil
		case err != nil:
			return nil, explainYAML(err)
		}
		switch root := doc.Content[0]; {
		case root.Tag == "!!null":
		case !first:
			return nil, &failure{root.Line, `a second document starts here; remove the "---" above it`}
		case root.Kind != yaml.MappingNode:
			return nil, &failure{root.Line, notAMapping}
		default:
			index.addYAML(root, "")
		}
	}
}

func (l lines) addYAML(node *yaml.Node, path string) {
	for i, child := range node.Content {
		step, line := strconv.Itoa(i), child.Line
		if node.Kind == yaml.MappingNode {
			if i%2 == 0 {
				continue
			}
			step, line = node.Content[i-1].Value, node.Content[i-1].Line
		}
		l[below(path, step)] = line
		l.addYAML(child, below(path, step))
	}
}

var (
	yamlErrorLine = regexp.MustCompile(`line (\d+): (.*)`)
	// countedFromZero matches the errors of the library's parser, whose scanner counts from one.
	countedFromZero = regexp.MustCompile(`^did not find expected (',' or|key|'-' indicator|node content|<document start>)`)
)

func explainYAML(err error) *failure {
	failed := &failure{cause: strings.TrimPrefix(err.Error(), "yaml: ")}
	if parts := yamlErrorLine.FindStringSubmatch(failed.cause); parts != nil {
		failed.line, _ = strconv.Atoi(parts[1])
		failed.cause = parts[2]
	}
	if countedFromZero.MatchString(failed.cause) {
		failed.line++
	}
	switch {
	case strings.Contains(failed.cause, "alphabetic or numeric"), strings.Contains(failed.cause, "unknown anchor"):
		failed.cause += `; put a pattern that starts with * in quotes`
	case strings.Contains(failed.cause, "expected ',' or"):
		failed.cause += "; close the bracket, and put an address that holds brackets in quotes"
	case strings.Contains(failed.cause, "cannot start any token"):
		failed.cause += "; indent with spaces, not tabs, and put text that starts with @, % or ` in quotes"
	}
	return failed
}
