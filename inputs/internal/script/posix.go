package script

import (
	"regexp"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// shell walks the syntax tree of one Unix shell process.
type shell struct {
	*splitter
	exitOnError bool
}

func (s *splitter) posix(text string, at place) { s.posixWith(text, at, false) }

func (s *splitter) posixWith(text string, at place, exitOnError bool) {
	if !s.admit(text) {
		return
	}
	sh := &shell{s, exitOnError}
	if !sh.parse(text, at) {
		sh.lineByLine(text, at.inside(inUnparsed))
	}
}

func (sh *shell) parse(text string, at place) bool {
	file, err := syntax.NewParser().Parse(strings.NewReader(text), "")
	if err != nil {
		return false
	}
	sh.statements(file.Stmts, at)
	return true
}

// blockSyntax matches the parts of a line that open or close a block on other lines.
var blockSyntax = regexp.MustCompile(
	`^\s*((if|then|elif|else|while|until|do)\s+|(function\s+)?[\w-]+\s*\(\)\s*\{?|[{(]\s)+|;\s*(then|do)\s*$|;;\s*$|<<-?\s*\S+`)

// lineByLine recovers the commands of a script that does not parse. A shell runs those
// before the mistake, and an unknown piece may supply the syntax that seems to be missing.
func (sh *shell) lineByLine(text string, at place) {
	lines := strings.Split(text, "\n")
	for i := 0; i < len(lines); i++ {
		first := i
		for i+1 < len(lines) && strings.HasSuffix(lines[i], `\`) {
			i++
		}
		line, here := strings.Join(lines[first:i+1], "\n"), at.lines(first+1, i+1)
		if sh.parse(line, here) {
			continue
		}
		line = blockSyntax.ReplaceAllString(line, "")
		if sh.parse(line, here) {
			continue
		}
		var words []string
		for field := range strings.FieldsSeq(strings.ReplaceAll(line, "\\\n", " ")) {
			word := strings.Trim(field, `"'();`)
			if strings.ContainsAny(word, "$`") {
				word = sh.variable("")
			}
			words = append(words, word)
		}
		if len(words) > 0 && !syntax.IsKeyword(words[0]) {
			sh.emit(simple{shell: shellPosix, words: words, exitOnError: sh.exitOnError}, here)
		}
	}
}

// fork gives a shell whose settings do not reach this one.
func (sh *shell) fork() *shell { return &shell{sh.splitter, sh.exitOnError} }

func (sh *shell) statements(list []*syntax.Stmt, at place) {
	for _, statement := range list {
		sh.statement(statement, at)
	}
}

func (sh *shell) statement(statement *syntax.Stmt, at place) {
	if statement == nil {
		return
	}
	if statement.Background {
		at = at.inside(inBackground)
	}
	if statement.Negated {
		at = at.inside(inCondition)
	}
	switch statement.Cmd.(type) {
	case nil, *syntax.CallExpr, *syntax.DeclClause, *syntax.TestClause, *syntax.ArithmCmd, *syntax.LetClause:
		sh.simple(statement, at)
		return
	}
	for _, r := range sh.redirects(statement, at) {
		if r.writesFile() {
			at.output = &r
		}
	}
	sh.compound(statement.Cmd, at)
}

func (sh *shell) compound(command syntax.Command, at place) {
	switch node := command.(type) {
	case *syntax.BinaryCmd:
		sh.binary(node, at)
	case *syntax.Block:
		sh.statements(node.Stmts, at)
	case *syntax.Subshell:
		sh.fork().statements(node.Stmts, at.inside(inSubshell))
	case *syntax.IfClause:
		for clause := node; clause != nil; clause = clause.Else {
			sh.statements(clause.Cond, at.inside(inCondition))
			at = at.inside(inBranch)
			sh.statements(clause.Then, at)
		}
	case *syntax.CaseClause:
		sh.substitutions(node.Word, at)
		for _, item := range node.Items {
			sh.statements(item.Stmts, at.inside(inBranch))
		}
	case *syntax.WhileClause:
		sh.statements(node.Cond, at.inside(inLoop).inside(inCondition))
		sh.statements(node.Do, at.inside(inLoop))
	case *syntax.ForClause:
		sh.substitutions(node.Loop, at)
		sh.statements(node.Do, at.inside(inLoop))
	case *syntax.FuncDecl:
		if node.Name != nil {
			at.function = program(node.Name.Value)
		}
		sh.fork().statement(node.Body, at.inside(inFunction))
	case *syntax.TimeClause:
		sh.statement(node.Stmt, at)
	case *syntax.CoprocClause:
		sh.fork().statement(node.Stmt, at.inside(inBackground))
	}
}

func (sh *shell) binary(node *syntax.BinaryCmd, at place) {
	operator, left, right := node.Op.String(), at, at.inside(inBranch)
	if node.Op == syntax.Pipe || node.Op == syntax.PipeAll {
		operator, left, right = "|", at.inside(inPipeline), at.inside(inPipeline)
	}
	sh.statement(node.X, left)
	sh.followWith(operator)
	sh.statement(node.Y, right)
}

func (sh *shell) simple(statement *syntax.Stmt, at place) {
	found := simple{shell: shellPosix, exitOnError: sh.exitOnError}
	switch node := statement.Cmd.(type) {
	case nil:
	case *syntax.CallExpr:
		found.assigns = sh.assigns(node.Assigns, at)
		for _, word := range node.Args {
			found.words = append(found.words, sh.word(word.Parts, bareEscapes, at))
		}
	case *syntax.DeclClause:
		found.words, found.assigns = []string{node.Variant.Value}, sh.assigns(node.Args, at)
	default:
		sh.substitutions(node, at)
	}
	found.redirects = sh.redirects(statement, at)

	last := int(statement.End().Line())
	for _, r := range statement.Redirs {
		if r.Hdoc != nil {
			last = max(last, int(r.Hdoc.End().Line()))
		}
	}
	sh.emit(found, at.lines(int(statement.Pos().Line()), last))
	if len(found.words) > 0 && found.words[0] == "set" {
		sh.exitOnError = exitsOnError(found.words[1:], sh.exitOnError)
	}
	for i, r := range statement.Redirs {
		if r.Hdoc != nil {
			sh.hereDocument(found, found.redirects[i].target, at.lines(int(r.Hdoc.Pos().Line()), last))
		}
	}
}

// hereDocument splits a command's input when it goes to a shell or makes a script.
func (sh *shell) hereDocument(command simple, text string, at place) {
	_, words := unwrap(shellPosix, command.words)
	if len(words) == 0 {
		return
	}
	at.output = nil
	switch name := program(words[0]); {
	case name == "su" || name == "sudo" || slices.Contains(posixShells, name):
		sh.posixWith(text, at.inside(inSubshell), exitsOnError(words[1:], false))
	case name == "tee":
		sh.file(words[len(words)-1], text, at)
	case name == "cat":
		name = ""
		if i := slices.IndexFunc(command.redirects, redirect.writesFile); i >= 0 {
			name = command.redirects[i].target
		}
		sh.file(name, text, at)
	}
}

func (r redirect) writesFile() bool {
	return strings.Contains(r.operator, ">") && !strings.HasSuffix(r.operator, "&")
}
