package script

import (
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// The characters that a backslash escapes, by the kind of quoting.
const (
	bareEscapes     = "$`\\\"' \t;&|<>(){}[]*?#~!=/.-"
	quotedEscapes   = "$`\\\""
	documentEscapes = "$`\\"
)

// word removes the quoting from a word and records the commands that it substitutes.
func (sh *shell) word(parts []syntax.WordPart, escapes string, at place) string {
	var text strings.Builder
	for _, part := range parts {
		switch part := part.(type) {
		case *syntax.Lit:
			text.WriteString(unescape(part.Value, escapes))
		case *syntax.SglQuoted:
			text.WriteString(part.Value)
		case *syntax.DblQuoted:
			text.WriteString(sh.word(part.Parts, quotedEscapes, at))
		default:
			sh.substitutions(part, at)
			text.WriteString(sh.variable(variableName(part)))
		}
	}
	return text.String()
}

func unescape(text, escapes string) string {
	if !strings.Contains(text, `\`) {
		return text
	}
	var plain strings.Builder
	for i := 0; i < len(text); i++ {
		if text[i] == '\\' && i+1 < len(text) && strings.IndexByte(escapes, text[i+1]) >= 0 {
			i++
		}
		plain.WriteByte(text[i])
	}
	return plain.String()
}

// variableName gives "$NAME" for $NAME and ${NAME}, and "" for any other expansion.
func variableName(part syntax.WordPart) string {
	p, isParameter := part.(*syntax.ParamExp)
	if !isParameter || p.Param == nil || p.Excl || p.Length || p.Index != nil || p.Slice != nil || p.Repl != nil || p.Exp != nil {
		return ""
	}
	return "$" + p.Param.Value
}

// substitutions records the commands in the $(...) and <(...) under a node.
func (sh *shell) substitutions(node syntax.Node, at place) {
	at = at.inside(inSubstitution)
	at.output = nil
	syntax.Walk(node, func(inner syntax.Node) bool {
		statement, isStatement := inner.(*syntax.Stmt)
		if isStatement {
			sh.fork().statement(statement, at)
		}
		return !isStatement
	})
}

func (sh *shell) assigns(list []*syntax.Assign, at place) map[string]string {
	if len(list) == 0 {
		return nil
	}
	assigns := map[string]string{}
	for _, assign := range list {
		switch {
		case assign.Naked || assign.Name == nil:
			sh.substitutions(assign, at)
		case assign.Array != nil:
			sh.substitutions(assign.Array, at)
			assigns[assign.Name.Value] = sh.variable("")
		case assign.Value != nil:
			assigns[assign.Name.Value] = sh.word(assign.Value.Parts, bareEscapes, at)
		default:
			assigns[assign.Name.Value] = ""
		}
	}
	return assigns
}

// redirects gives one redirect for each of the statement's, in their order.
func (sh *shell) redirects(statement *syntax.Stmt, at place) []redirect {
	var redirects []redirect
	for _, r := range statement.Redirs {
		found := redirect{operator: r.Op.String()}
		switch {
		case r.Hdoc != nil:
			escapes := documentEscapes
			if delimiter := r.Word.Lit(); delimiter == "" || strings.Contains(delimiter, `\`) {
				escapes = ""
			}
			found.target = sh.word(r.Hdoc.Parts, escapes, at)
		case r.Op != syntax.Hdoc && r.Op != syntax.DashHdoc:
			found.target = sh.word(r.Word.Parts, bareEscapes, at)
		}
		redirects = append(redirects, found)
	}
	return redirects
}
