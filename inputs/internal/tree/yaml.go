package tree

import (
	"bytes"
	"errors"
	"io"
	"regexp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

var (
	yamlProblem   = regexp.MustCompile(`(?s)^(?:yaml: )?(?:line (\d+): )?(.*)`)
	unknownAnchor = regexp.MustCompile(`^unknown anchor '(.*)' referenced`)
)

func (s source) parseYAML() (*yaml.Node, error) {
	decoder := yaml.NewDecoder(bytes.NewReader(s.data))
	var root *yaml.Node
	for {
		var document yaml.Node
		err := decoder.Decode(&document)
		switch {
		case errors.Is(err, io.EOF) && root == nil:
			return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!null", Line: 1, Column: 1}, nil
		case errors.Is(err, io.EOF):
			return root, s.resolve(root)
		case err != nil:
			return nil, s.invalidYAML(err)
		case len(document.Content) == 0 || document.Content[0].Tag == "!!null":
			// A stray "---" hides nothing.
		case root != nil:
			return nil, s.errorf(document.Line, "a second YAML document starts here; keep one document in a file")
		default:
			root = document.Content[0]
		}
	}
}

func (s source) invalidYAML(err error) error {
	parts := yamlProblem.FindStringSubmatch(err.Error())
	line, _ := strconv.Atoi(parts[1])
	problem := parts[2]
	// This is the parser's one message that quotes the text, which may be a password.
	if anchor := unknownAnchor.FindStringSubmatch(problem); anchor != nil {
		before, _, _ := bytes.Cut(s.data, []byte("*"+anchor[1]))
		line = bytes.Count(before, []byte("\n")) + 1
		problem = "an alias has no anchor; quote a value that starts with *"
	}
	if strings.Contains(problem, "cannot start any token") {
		problem += "; indent with spaces, not tabs, and quote a value that starts with @, % or `"
	}
	for _, slip := range pastingSlips {
		if at := slip.pattern.FindIndex(s.data); at != nil {
			if slipLine := bytes.Count(s.data[:at[0]], []byte("\n")) + 1; slipLine <= line+1 {
				return s.errorf(slipLine, "not valid YAML or JSON: %s", slip.advice)
			}
		}
	}
	return s.errorf(max(line, 1), "not valid YAML: %s", problem)
}

// pastingSlips are what copying from a page leaves behind, and the parser blames on something else.
var pastingSlips = []struct {
	pattern *regexp.Regexp
	advice  string
}{
	{regexp.MustCompile("^\\s*```"), "remove the Markdown fence (```) around the text"},
	{regexp.MustCompile(`^\s*/[/*]`), "remove the comment; JSON has none, and YAML's start with #"},
	{regexp.MustCompile(`(?m)^ *((- )?[\w:]+:|-)?\x{a0}`), "replace the non-breaking space with a plain one"},
}

// extent is the size of a node with its aliases written out.
type extent struct{ nodes, bytes, depth int }

type resolver struct {
	source
	lines [][]byte
	// anchors holds the anchored nodes that have been read to their end.
	anchors map[*yaml.Node]extent
	aliased extent
	// open is the latest scalar, whose end shows only where the next node starts.
	open *yaml.Node
}

func (s source) resolve(root *yaml.Node) error {
	r := &resolver{source: s, lines: bytes.Split(s.data, []byte("\n")), anchors: map[*yaml.Node]extent{}}
	_, err := r.walk(root, 1)
	r.closeScalar(len(r.lines) + 1)
	return err
}

func (r *resolver) walk(node *yaml.Node, depth int) (extent, error) {
	r.closeScalar(node.Line)
	if depth > maxDepth {
		return extent{}, r.tooDeep(node.Line)
	}
	if node.Kind == yaml.AliasNode {
		return r.expand(node, depth)
	}
	if node.Kind == yaml.ScalarNode {
		r.open = node
	}
	size := extent{nodes: 1, bytes: len(node.Value), depth: 1}
	for _, child := range node.Content {
		part, err := r.walk(child, depth+1)
		if err != nil {
			return extent{}, err
		}
		size = extent{size.nodes + part.nodes, size.bytes + part.bytes, max(size.depth, part.depth+1)}
	}
	if node.Anchor != "" {
		r.anchors[node] = size
	}
	if node.Kind == yaml.MappingNode {
		return size, r.settleKeys(node)
	}
	return size, nil
}

// expand turns an alias into the node that it names, keeping the alias's own position.
func (r *resolver) expand(alias *yaml.Node, depth int) (extent, error) {
	size, complete := r.anchors[alias.Alias]
	r.aliased.nodes += size.nodes
	r.aliased.bytes += size.bytes
	switch {
	case !complete:
		return size, r.errorf(alias.Line, "an alias is used inside its own anchor")
	case depth+size.depth-1 > maxDepth:
		return size, r.tooDeep(alias.Line)
	case r.aliased.nodes > maxAliasNodes || r.aliased.bytes > maxAliasBytes:
		return size, r.errorf(alias.Line, "YAML aliases expand beyond the limit of %d values or %d MiB",
			maxAliasNodes, maxAliasBytes>>20)
	}
	line, column := alias.Line, alias.Column
	*alias = *alias.Alias
	alias.Line, alias.Column = line, column
	setEndLine(alias, line)
	return size, nil
}

// settleKeys checks a mapping's keys and replaces "<<" with the entries that it brings in.
func (r *resolver) settleKeys(mapping *yaml.Node) error {
	var merged []*yaml.Node
	own := mapping.Content[:0]
	for key, value := range Pairs(mapping) {
		switch {
		case key.Kind != yaml.ScalarNode:
			return r.errorf(key.Line, "a key is a list or a mapping; quote a value that starts with {{")
		case key.Tag != "!!merge":
			own = append(own, key, value)
		case value.Kind == yaml.SequenceNode:
			merged = append(merged, value.Content...)
		default:
			merged = append(merged, value)
		}
	}
	mapping.Content = own
	if err := r.dropRepeats(mapping); err != nil || len(merged) == 0 {
		return err
	}
	return r.merge(mapping, merged)
}

func (r *resolver) merge(mapping *yaml.Node, merged []*yaml.Node) error {
	taken := map[string]bool{}
	for key := range Pairs(mapping) {
		taken[key.Value] = true
	}
	var inherited []*yaml.Node
	for _, other := range merged {
		if other.Kind != yaml.MappingNode {
			return r.errorf(other.Line, "<< takes a mapping or a list of mappings")
		}
		for key, value := range Pairs(other) {
			if !taken[key.Value] {
				taken[key.Value] = true
				inherited = append(inherited, key, value)
			}
		}
	}
	// The mapping's own entries go last, as its last entry gives its last line.
	mapping.Content = append(inherited, mapping.Content...)
	return nil
}

// closeScalar ends the open scalar on the last line before next that holds its last word.
func (r *resolver) closeScalar(next int) {
	scalar := r.open
	r.open = nil
	if scalar == nil || next <= scalar.Line+1 {
		return
	}
	text := strings.TrimSpace(scalar.Value)
	word := []byte(text[strings.LastIndexAny(text, " \t\n")+1:])
	isBlock := scalar.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0
	for line := min(next-1, len(r.lines)); line > scalar.Line && len(word) > 0; line-- {
		written := bytes.TrimSpace(r.lines[line-1])
		if bytes.Contains(written, word) && (isBlock || written[0] != '#') {
			setEndLine(scalar, line)
			return
		}
	}
}
