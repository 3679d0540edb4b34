package script

import (
	"regexp"
	"slices"
	"strings"

	"github.com/guard/guard/inputs/document"
)

// maxBrackets bounds the nesting of blocks in a Windows script.
const maxBrackets = 100

var (
	// blockContexts says what the block after each PowerShell keyword is.
	blockContexts = map[string]string{
		"if": inBranch, "elseif": inBranch, "else": inBranch, "switch": inBranch, "catch": inBranch,
		"for": inLoop, "foreach": inLoop, "while": inLoop, "do": inLoop, "until": inLoop,
		"function": inFunction, "filter": inFunction, "trap": inTrap, "try": "", "finally": "", "param": "",
	}
	startsWithLetter = regexp.MustCompile(`^[A-Za-z]`)
	comparison       = regexp.MustCompile(`(?i)^(==|equ|neq|lss|leq|gtr|geq)$`)
)

// windowsParser groups the tokens of a PowerShell script or a batch file into commands.
type windowsParser struct {
	*splitter
	shell  string
	tokens []token
	depth  int
}

func (s *splitter) powerShell(text string, at place) {
	s.windows(shellPowerShell, &powerShellDialect, text, at)
}

func (s *splitter) cmd(text string, at place) { s.windows(shellCmd, &cmdDialect, text, at) }

func (s *splitter) windows(shell string, d *dialect, text string, at place) {
	if !s.admit(text) {
		return
	}
	p := windowsParser{splitter: s, shell: shell, tokens: s.lex(text, d)}
	for len(p.tokens) > 0 {
		p.block(at)
	}
}

func (p *windowsParser) peek() token {
	if len(p.tokens) == 0 {
		return token{text: ")", isOperator: true}
	}
	return p.tokens[0]
}

func (p *windowsParser) next() token {
	next := p.peek()
	p.tokens = p.tokens[min(1, len(p.tokens)):]
	return next
}

// keyword returns the next token in lower case, if it is a word without quotes.
func (p *windowsParser) keyword() string {
	if next := p.peek(); !next.isOperator && !next.quoted {
		return strings.ToLower(strings.TrimPrefix(next.text, "@"))
	}
	return ""
}

// block reads statements up to and including a closing bracket.
func (p *windowsParser) block(at place) {
	if p.depth++; p.depth > maxBrackets {
		p.cut, p.tokens = true, nil
	}
	defer func() { p.depth-- }()
	for here := at; ; {
		if word := p.keyword(); p.shell == shellCmd && (strings.HasPrefix(word, ":") || word == "goto") {
			// From here on a jump decides what runs.
			at = at.inside(inBranch)
			here = at
		}
		here = p.statement(here)
		switch end := p.next(); end.text {
		case ")", "}":
			return
		case "&&", "||":
			p.followWith(end.text)
			here = here.inside(inBranch)
		case "|":
			p.followWith(end.text)
			here = here.inside(inPipeline)
		default:
			here = at
		}
	}
}

// statement reads up to an operator that ends one, and returns the place of what that joins to it.
func (p *windowsParser) statement(at place) place {
	if p.shell == shellCmd {
		at = p.batchPrefixes(at)
	} else {
		p.keywordBlocks(at)
	}
	if !p.assignment(at) {
		p.command(at)
	}
	return at
}

// keywordBlocks reads any PowerShell keywords with their conditions and blocks.
func (p *windowsParser) keywordBlocks(at place) {
	for {
		context, isKeyword := blockContexts[p.keyword()]
		if !isKeyword {
			return
		}
		p.next()
		body := at.inside(context)
		if context == inFunction {
			body.function = program(p.keyword())
		}
		for next := p.peek(); !next.isOperator || next.is("(") || next.is("\n"); next = p.peek() {
			if p.next().is("(") {
				p.block(body.inside(inCondition))
				if !p.blockFollows() {
					break
				}
			}
		}
		if p.peek().is("{") {
			p.next()
			p.block(body)
		}
	}
}

func (p *windowsParser) blockFollows() bool {
	i := slices.IndexFunc(p.tokens, func(t token) bool { return !t.is("\n") })
	return i >= 0 && p.tokens[i].is("{")
}

// batchPrefixes reads any "if", "else" and "for" before a command or block, and returns the place of that.
func (p *windowsParser) batchPrefixes(at place) place {
	for {
		switch word := p.keyword(); {
		case word == "if":
			p.batchCondition()
			at = at.inside(inBranch)
		case word == "else", strings.HasPrefix(word, ":"):
			p.next()
		case word == "for":
			for len(p.tokens) > 0 && !p.peek().is("\n") && !strings.EqualFold(p.next().text, "do") {
				at = at.inside(inLoop)
			}
		case p.peek().is("("):
			p.next()
			p.block(at)
		default:
			return at
		}
	}
}

func (p *windowsParser) batchCondition() {
	p.next()
	for p.keyword() == "/i" || p.keyword() == "not" {
		p.next()
	}
	if p.peek().isOperator || strings.Contains(p.next().text, "==") {
		return
	}
	if !p.peek().isOperator && comparison.MatchString(p.next().text) {
		p.next()
	}
}

// command reads the words of one command.
func (p *windowsParser) command(at place) {
	found := simple{shell: p.shell}
	first := p.peek()
	last := first
	for next := p.peek(); ; next = p.peek() {
		switch {
		case !next.isOperator, next.is("="), next.is("(") && p.shell == shellCmd:
			found.words = append(found.words, p.next().text)
		case strings.ContainsAny(next.text, "<>"):
			found.redirects = append(found.redirects, p.redirect())
		case strings.HasSuffix(next.text, "("), strings.HasSuffix(next.text, "{"):
			found.words = append(found.words, p.bracket(found.words, at))
		default:
			if len(found.words) > 0 {
				found.words[0] = strings.TrimPrefix(found.words[0], "@")
				p.emit(found, at.lines(first.line, last.endLine))
			}
			return
		}
		last = next
	}
}

func (p *windowsParser) redirect() redirect {
	operator := strings.TrimLeft(p.next().text, "0123456789*")
	if before, descriptor, duplicates := strings.Cut(operator, "&"); duplicates {
		return redirect{before + "&", descriptor}
	}
	if p.peek().isOperator {
		return redirect{operator: operator}
	}
	return redirect{operator, p.next().text}
}

// bracket reads an expression or a script block among a command's words, and returns a word for it.
func (p *windowsParser) bracket(before []string, at place) string {
	context := inSubstitution
	if p.next().is("{") {
		// Whether and when a script block runs is up to the command that receives it.
		context = inBranch
		if len(before) == 1 && (before[0] == "&" || before[0] == ".") {
			context = ""
		}
	}
	p.block(at.inside(context))
	return p.variable("")
}

// assignment reads PowerShell's "$name = value", and reports whether there was one.
func (p *windowsParser) assignment(at place) bool {
	if len(p.tokens) < 3 || !p.tokens[1].is("=") {
		return false
	}
	variable, isVariable := p.restore(p.peek().text).(*document.Unknown)
	if !isVariable || !strings.HasPrefix(variable.Name, "$") {
		return false
	}
	first, value := p.tokens[0], p.tokens[2]
	p.tokens = p.tokens[2:]
	alone := len(p.tokens) == 1 || p.tokens[1].is("\n") || p.tokens[1].is(";") || p.tokens[1].is("}")
	if alone && !value.isOperator && (value.quoted || !startsWithLetter.MatchString(value.text)) {
		p.next()
	} else {
		value.text = p.variable("")
		p.keywordBlocks(at.inside(inSubstitution))
		p.command(at.inside(inSubstitution))
	}
	found := simple{shell: p.shell, assigns: map[string]string{variable.Name[1:]: value.text}}
	p.emit(found, at.lines(first.line, value.endLine))
	return true
}
