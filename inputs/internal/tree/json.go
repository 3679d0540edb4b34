package tree

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"
	"go.yaml.in/yaml/v3"
)

type jsonParser struct {
	source
	decoder *jsontext.Decoder
	// offset only moves forward, so that a file on one line costs no more than any other.
	offset, line, column int
}

func (s source) parseJSON() (*yaml.Node, error) {
	// Repeated names are found by dropRepeats, which can say where both are.
	decoder := jsontext.NewDecoder(bytes.NewBuffer(s.data),
		jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	parser := &jsonParser{source: s, decoder: decoder, line: 1, column: 1}
	root, err := parser.value(1)
	if err != nil {
		return nil, err
	}
	if rest := bytes.TrimLeft(s.data[decoder.InputOffset():], " \t\r\n"); len(rest) > 0 {
		parser.advance(len(s.data) - len(rest))
		return nil, s.errorf(parser.line, "not valid JSON: more text follows the closing bracket; keep one document in a file")
	}
	return root, nil
}

func (p *jsonParser) value(depth int) (*yaml.Node, error) {
	start := int(p.decoder.InputOffset())
	for start < len(p.data) && strings.IndexByte(" \t\r\n,:", p.data[start]) >= 0 {
		start++
	}
	p.advance(start)
	if depth > maxDepth {
		return nil, p.tooDeep(p.line)
	}
	token, err := p.decoder.ReadToken()
	if err != nil {
		return nil, p.invalid(err)
	}
	node := &yaml.Node{Kind: yaml.ScalarNode, Line: p.line, Column: p.column}
	switch token.Kind() {
	case '{':
		node.Kind, node.Tag = yaml.MappingNode, "!!map"
		if err := p.children(node, '}', depth); err != nil {
			return nil, err
		}
		return node, p.dropRepeats(node)
	case '[':
		node.Kind, node.Tag = yaml.SequenceNode, "!!seq"
		return node, p.children(node, ']', depth)
	case '"':
		node.Tag, node.Style = "!!str", yaml.DoubleQuotedStyle
	case 'n':
		node.Tag = "!!null"
	case 't', 'f':
		node.Tag = "!!bool"
	default:
		node.Tag = "!!int"
	}
	node.Value = token.String()
	if node.Tag == "!!int" && strings.ContainsAny(node.Value, ".eE") {
		node.Tag = "!!float"
	}
	return node, nil
}

func (p *jsonParser) children(parent *yaml.Node, closer jsontext.Kind, depth int) error {
	for p.decoder.PeekKind() != closer {
		child, err := p.value(depth + 1)
		if err != nil {
			return err
		}
		parent.Content = append(parent.Content, child)
	}
	if _, err := p.decoder.ReadToken(); err != nil {
		return p.invalid(err)
	}
	return nil
}

func (p *jsonParser) advance(to int) {
	for ; p.offset < to; p.offset++ {
		switch char := p.data[p.offset]; {
		case char == '\n':
			p.line, p.column = p.line+1, 1
		case utf8.RuneStart(char):
			p.column++
		}
	}
}

// invalid words a syntax error itself, as the decoder's own message quotes the text.
func (p *jsonParser) invalid(err error) error {
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
		p.advance(len(bytes.TrimRight(p.data, " \t\r\n")))
		return p.errorf(p.line, "not valid JSON: the file ends too early; it was cut short or lacks a closing bracket")
	}
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		p.offset, p.line, p.column = 0, 1, 1
		p.advance(min(int(syntax.ByteOffset), len(p.data)))
	}
	return p.errorf(p.line, "not valid JSON at column %d; look for a missing or extra comma, quote or bracket, a comment or a bad escape", p.column)
}
