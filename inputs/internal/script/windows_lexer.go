package script

import (
	"regexp"
	"strings"
)

// token is a word, with its quoting removed, or else an operator.
type token struct {
	text          string
	isOperator    bool
	quoted        bool
	line, endLine int
}

func (t token) is(operator string) bool { return t.isOperator && t.text == operator }

// dialect is how a Windows shell writes its words. Each pattern is anchored at the start.
type dialect struct {
	escape byte
	quotes string
	// delimiters end a word that is not in quotes.
	delimiters         string
	operator, variable *regexp.Regexp
}

var (
	powerShellDialect = dialect{
		escape: '`', quotes: `"'`, delimiters: " \t\r\n;|(){}>",
		operator: regexp.MustCompile(`^(&&|\|\||[\d*]?>>?(&\d)?|[$@]\(|@\{|[\n;|(){}=])`),
		variable: regexp.MustCompile(`^\$(\{[^}\n]{1,200}\}|\w+(:\w+)?|\?)`),
	}
	cmdDialect = dialect{
		escape: '^', quotes: `"`, delimiters: " \t\r\n&|)<>",
		operator: regexp.MustCompile(`^(&&|\|\||\d?>>?(&\d)?|[\n&|()<])`),
		variable: regexp.MustCompile(`^(%%~?[a-zA-Z]\b|%~?[a-z]{0,9}\d|%[A-Za-z_][^%\s]{0,200}%|![A-Za-z_]\w*!)`),
	}
	// powerShellTarget matches the variable of an assignment, which needs no space after it.
	powerShellTarget = regexp.MustCompile(`^\$\w+(:\w+)?=`)
	braces           = strings.NewReplacer("{", "", "}", "")
	cmdComment       = regexp.MustCompile(`(?i)^(@?rem(\s|$)|::)`)
)

// lexer reads PowerShell and batch files, for which Go has no parser. It accepts any text.
type lexer struct {
	*marks
	*dialect
	rest   string
	line   int
	tokens []token
}

func (s *splitter) lex(text string, d *dialect) []token {
	l := lexer{marks: &s.marks, dialect: d, rest: text, line: 1}
	for l.rest != "" {
		if l.skipBlank() {
			continue
		}
		next := token{line: l.line}
		if operator := l.operator.FindString(l.rest); operator != "" {
			next.text, next.isOperator = l.take(len(operator)), true
		} else if d == &powerShellDialect && powerShellTarget.MatchString(l.rest) {
			var name strings.Builder
			l.character(&name, false)
			next.text = name.String()
		} else {
			next.quoted = strings.IndexByte(l.quotes, l.rest[0]) >= 0
			next.text = l.word()
		}
		next.endLine = l.line
		l.tokens = append(l.tokens, next)
	}
	return l.tokens
}

func (l *lexer) take(length int) string {
	taken := l.rest[:length]
	l.rest = l.rest[length:]
	l.line += strings.Count(taken, "\n")
	return taken
}

// takeUntil takes what comes before end, or all that is left.
func (l *lexer) takeUntil(end string) string {
	before, _, _ := strings.Cut(l.rest, end)
	return l.take(len(before))
}

// skip takes the prefix, and reports whether it was there.
func (l *lexer) skip(prefix string) bool {
	found := strings.HasPrefix(l.rest, prefix)
	if found {
		l.take(len(prefix))
	}
	return found
}

// skipBlank takes a space, a line continuation or a comment, and reports whether there was one.
func (l *lexer) skipBlank() bool {
	isPowerShell := l.dialect == &powerShellDialect
	startsCommand := len(l.tokens) == 0 || l.tokens[len(l.tokens)-1].isOperator
	switch {
	case l.skip(" "), l.skip("\t"), l.skip("\r"), l.skip(string(l.escape) + "\n"):
	case isPowerShell && l.skip("<#"):
		l.takeUntil("#>")
		l.skip("#>")
	case isPowerShell && l.rest[0] == '#', !isPowerShell && startsCommand && cmdComment.MatchString(l.rest):
		l.takeUntil("\n")
	default:
		return false
	}
	return true
}

func (l *lexer) word() string {
	if l.dialect == &powerShellDialect {
		for _, quote := range [...]string{`"`, `'`} {
			if l.skip("@" + quote + "\n") {
				text := l.takeUntil("\n" + quote + "@")
				l.skip("\n" + quote + "@")
				return text
			}
		}
		if l.rest[0] == '@' {
			// Splatting supplies any number of arguments.
			l.take(1)
			l.plainWord()
			return l.marks.variable("")
		}
	}
	return l.plainWord()
}

func (l *lexer) plainWord() string {
	var text strings.Builder
	for l.rest != "" && strings.IndexByte(l.delimiters, l.rest[0]) < 0 {
		if strings.IndexByte(l.quotes, l.rest[0]) >= 0 {
			l.quotedText(&text)
		} else {
			l.character(&text, true)
		}
	}
	return text.String()
}

func (l *lexer) quotedText(text *strings.Builder) {
	quote := l.take(1)
	isPowerShell := l.dialect == &powerShellDialect
	for l.rest != "" && !l.skip(quote) {
		switch {
		case quote == "'":
			text.WriteString(l.takeUntil(quote))
		case !isPowerShell && l.rest[0] == '\n':
			return
		case isPowerShell && l.skip("$("):
			l.skipSubexpression()
			text.WriteString(l.marks.variable(""))
		default:
			l.character(text, isPowerShell)
		}
	}
}

func (l *lexer) skipSubexpression() {
	for depth := 1; depth > 0 && l.rest != ""; {
		switch l.take(1) {
		case "(":
			depth++
		case ")":
			depth--
		}
	}
}

// character takes a variable, an escaped character or a plain one.
func (l *lexer) character(text *strings.Builder, escapes bool) {
	if strings.IndexByte("$%!", l.rest[0]) >= 0 {
		if name := l.dialect.variable.FindString(l.rest); name != "" {
			// Windows ignores the case of names.
			name = strings.ToUpper(braces.Replace(l.take(len(name))))
			text.WriteString(l.marks.variable(name))
			return
		}
	}
	if escapes && l.rest[0] == l.escape && len(l.rest) > 1 {
		l.take(1)
		if l.skip("\n") {
			return
		}
	}
	text.WriteString(l.take(1))
}
