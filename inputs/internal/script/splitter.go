package script

import (
	"regexp"
	"slices"
	"strings"

	"github.com/guard/guard/inputs/document"
)

// The values of Command.Shell.
const (
	shellPosix      = "sh"
	shellPowerShell = "powershell"
	shellCmd        = "cmd"
)

// The values of Command.Within.
const (
	inLoop         = "loop"
	inBranch       = "branch"
	inCondition    = "condition"
	inFunction     = "function"
	inTrap         = "trap"
	inSubshell     = "subshell"
	inSubstitution = "substitution"
	inPipeline     = "pipeline"
	inBackground   = "background"
	inFile         = "file"
	inUnparsed     = "unparsed"
)

// Limits on one script. EC2 itself takes 16 KB of user data.
const (
	maxText = 128 << 10
	// maxParsed counts a text again each time that it is read, as a script within a script is.
	maxParsed = 8 * maxText
	// maxOpened bounds the Bash parser's stack, which takes kilobytes for each open bracket.
	maxOpened = 10_000
	maxWords  = 50_000
)

var optionName = regexp.MustCompile(`^(--[A-Za-z][\w.-]*|-[A-Za-z]{2}[\w-]*|-[A-Za-z])`)

// splitter collects the commands of one script.
type splitter struct {
	marks
	commands []document.Command
	// incomplete is true when some code cannot be seen, and cut when a limit is the reason.
	incomplete, cut bool
	parsed, words   int
}

// place is where a piece of code stands in its script.
type place struct {
	// first and last bound its lines, which decoding or unquoting may have multiplied.
	first, last int
	within      []string
	function    string
	// output is the redirect of a group of commands.
	output *redirect
}

// line turns a line of the piece into a line of the script.
func (p place) line(number int) int { return min(p.first+number-1, p.last) }

// lines narrows the place to some of its lines.
func (p place) lines(first, last int) place {
	p.first, p.last = p.line(first), p.line(max(first, last))
	return p
}

func (p place) inside(context string) place {
	if context != "" && !slices.Contains(p.within, context) {
		p.within = append(slices.Clip(p.within), context)
	}
	return p
}

// simple is a command as a parser finds it, in texts with marks.
type simple struct {
	shell       string
	words       []string
	assigns     map[string]string
	redirects   []redirect
	exitOnError bool
}

type redirect struct{ operator, target string }

// admit reports whether the limits leave room to parse the text.
func (s *splitter) admit(text string) bool {
	s.parsed += len(text) + 1
	if len(text) > maxText || s.parsed > maxParsed || strings.Count(text, "(")+strings.Count(text, "[") > maxOpened {
		s.cut = true
		return false
	}
	return true
}

// emit records a command that fills the place, and then those of any code that it hands to a shell.
func (s *splitter) emit(found simple, at place) {
	s.words += 1 + len(found.words) + len(found.assigns) + len(found.redirects)
	if s.words > maxWords {
		s.cut = true
		return
	}
	if at.output != nil {
		found.redirects = append(found.redirects, *at.output)
	}
	via, words := unwrap(found.shell, found.words)
	command := document.Command{
		Shell: found.shell, Via: via, Words: make([]any, len(words)),
		Line: at.first, EndLine: at.last, Within: at.within, Function: at.function, ExitOnError: found.exitOnError,
	}
	for i, word := range words {
		command.Words[i] = s.restore(word)
	}
	if len(words) > 0 {
		command.Program = program(words[0])
	}
	command.Options, command.Operands = s.arguments(found.shell, words[min(1, len(words)):])
	if len(found.assigns) > 0 {
		command.Assigns = make(map[string]any, len(found.assigns))
		for name, value := range found.assigns {
			command.Assigns[name] = s.restore(value)
		}
	}
	for _, r := range found.redirects {
		command.Redirects = append(command.Redirects, document.Redirect{Operator: r.operator, Target: s.restore(r.target)})
	}
	s.commands = append(s.commands, command)
	if command.Program != "" {
		s.inlineCode(command.Program, words[1:], at)
	}
}

// arguments sorts words into options and operands, without knowing which options take a value.
func (s *splitter) arguments(shell string, words []string) (options map[string]any, operands []any) {
	options, operands = map[string]any{}, []any{}
	for i := 0; i < len(words); i++ {
		name := optionName.FindString(words[i])
		if name == "" {
			operands = append(operands, s.restore(words[i]))
			continue
		}
		var value any = true
		if attached := words[i][len(name):]; attached != "" {
			value = s.restore(strings.TrimPrefix(attached, "="))
		} else if i+1 < len(words) && !optionName.MatchString(words[i+1]) {
			i++
			value = s.restore(words[i])
		}
		if shell != shellPosix {
			name = strings.ToLower(name)
		}
		options[name] = value
	}
	return options, operands
}

// followWith notes the operator after the latest command.
func (s *splitter) followWith(operator string) {
	if len(s.commands) > 0 {
		s.commands[len(s.commands)-1].Then = operator
	}
}

// program names what a command's first word runs, or gives "" when that is unknown.
func program(word string) string {
	name := word[strings.LastIndexAny(word, `/\`)+1:]
	if strings.Contains(name, markStart) {
		return ""
	}
	return strings.TrimSuffix(strings.ToLower(name), ".exe")
}
