package source

import (
	"fmt"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
)

// maxFileBytes bounds one file, since parsing takes about a hundred times its size in memory.
const maxFileBytes = 16 << 20

// maxNesting bounds the brackets and operators around any token, and so the parser's stack.
const maxNesting = 5000

// maxSigns bounds the tokens of one file, and maxTextLines the parts of one text, which the parser joins in quadratic time.
const (
	maxSigns     = 2_000_000
	maxTextLines = 50_000
)

func checkSize(name string, text []byte) error {
	if len(text) > maxFileBytes {
		return fmt.Errorf("%s: the file is larger than the limit of %d MiB for source; split it", name, maxFileBytes>>20)
	}
	return nil
}

func checkNesting(name string, text []byte, lex func([]byte, string, hcl.Pos) (hclsyntax.Tokens, hcl.Diagnostics)) error {
	signs, separators := 0, 0
	for i, char := range text {
		if nests[char] {
			signs++
		} else if strings.IndexByte("\n,.:$\")]}", char) >= 0 || char == ' ' && i > 0 && text[i-1] > ' ' {
			separators++
		}
	}
	if signs+separators > maxSigns {
		return fmt.Errorf("%s: the file is beyond the limit of %d words and signs for source; split it", name, maxSigns)
	}
	// Few files have enough of these to be worth reading twice.
	if signs <= maxNesting && separators <= maxTextLines {
		return nil
	}
	tokens, _ := lex(text, name, hcl.InitialPos)
	if line := tooDeep(tokens); line > 0 {
		return fmt.Errorf("%s:%d: the expression nests deeper than the limit of %d levels", name, line, maxNesting)
	}
	lines := 0
	for _, token := range tokens {
		if lines++; token.Type != hclsyntax.TokenStringLit && token.Type != hclsyntax.TokenQuotedLit {
			lines = 0
		}
		if lines > maxTextLines {
			return fmt.Errorf("%s:%d: the text is longer than the limit of %d lines", name, token.Range.Start.Line, maxTextLines)
		}
	}
	return nil
}

var nests = func() (table [256]bool) {
	for _, char := range "([{!-?+*/%&|<>=" {
		table[char] = true
	}
	return table
}()

// tooDeep returns the line on which nesting passes the limit, or 0.
func tooDeep(tokens hclsyntax.Tokens) int {
	type level struct {
		depth     int
		endsLines bool
	}
	levels, depth := []level{{endsLines: true}}, 0
	for i, token := range tokens {
		inner := levels[len(levels)-1]
		switch token.Type {
		case hclsyntax.TokenOBrace, hclsyntax.TokenOBrack, hclsyntax.TokenOParen, hclsyntax.TokenTemplateInterp, hclsyntax.TokenTemplateControl:
			if token.Type == hclsyntax.TokenTemplateControl {
				depth = max(inner.depth, depth+directiveNesting(tokens[i+1]))
			}
			depth++
			levels = append(levels, level{depth, token.Type == hclsyntax.TokenOBrace && !startsFor(tokens[i+1:])})
		case hclsyntax.TokenCBrace, hclsyntax.TokenCBrack, hclsyntax.TokenCParen, hclsyntax.TokenTemplateSeqEnd:
			if len(levels) > 1 {
				levels, depth = levels[:len(levels)-1], inner.depth-1
				if token.Type == hclsyntax.TokenCBrack {
					depth++ // Each index wraps what came before it.
				}
			}
		case hclsyntax.TokenComma:
			depth = inner.depth
		case hclsyntax.TokenNewline:
			if inner.endsLines {
				depth = inner.depth
			}
		default:
			if len(token.Bytes) > 0 && len(token.Bytes) <= 2 && nests[token.Bytes[0]] && !isText(token.Type) {
				depth++
			}
		}
		if depth > maxNesting {
			return token.Range.Start.Line
		}
	}
	return 0
}

func isText(kind hclsyntax.TokenType) bool {
	return kind == hclsyntax.TokenQuotedLit || kind == hclsyntax.TokenStringLit || kind == hclsyntax.TokenComment
}

func directiveNesting(keyword hclsyntax.Token) int {
	switch string(keyword.Bytes) {
	case "endif", "endfor":
		return -1
	case "else":
		return 0
	}
	return 1
}

func startsFor(tokens hclsyntax.Tokens) bool {
	for _, token := range tokens {
		if token.Type != hclsyntax.TokenNewline && token.Type != hclsyntax.TokenComment {
			return string(token.Bytes) == "for"
		}
	}
	return false
}
