package script

import (
	"regexp"
	"slices"
	"strings"
)

// wrapper describes a program that runs the command in its later arguments.
type wrapper struct {
	// valued are its options that take the next word as their value.
	valued []string
	// operands counts its own arguments after the options.
	operands int
}

var (
	posixWrappers = map[string]wrapper{
		"sudo":    {valued: []string{"-u", "-g", "-C", "-D", "-h", "-p", "--user", "--group"}},
		"env":     {valued: []string{"-u", "-C"}},
		"exec":    {valued: []string{"-a"}},
		"nice":    {valued: []string{"-n"}},
		"timeout": {valued: []string{"-k", "-s", "--signal", "--kill-after"}, operands: 1},
		"command": {}, "nohup": {}, "setsid": {}, "time": {}, "source": {}, ".": {},
	}
	posixShells = []string{"sh", "bash", "dash", "ash", "ksh", "zsh"}
	powerShells = []string{"powershell", "pwsh"}
	// powerShellValued matches the options of powershell.exe that take a value other than code.
	powerShellValued = regexp.MustCompile(`(?i)^-(ex\w*|ep|w\w*|v\w*|inp\w*|o\w*)$`)
	assignment       = regexp.MustCompile(`^[A-Za-z_]\w*=`)
	// commandOption matches -c, alone or among other letters.
	commandOption = regexp.MustCompile(`^(-[a-zA-Z]*c[a-z]*|--command)$`)
)

// maxWrappers keeps a command made of nothing but wrappers from costing the square of its length.
const maxWrappers = 8

// unwrap takes the wrappers off a command.
func unwrap(shell string, words []string) (via, rest []string) {
	for len(words) > 1 && len(via) < maxWrappers {
		name := program(words[0])
		inner := wrapped(shell, name, words[1:])
		if len(inner) == 0 {
			break
		}
		via, words = append(via, name), inner
	}
	return via, words
}

// wrapped returns the command that a program runs, given its arguments, or nothing.
func wrapped(shell, name string, args []string) []string {
	switch {
	case slices.Contains(powerShells, name):
		if option, rest := powerShellOperand(args); option == "-file" {
			return rest
		}
		return nil
	case shell != shellPosix:
		if name == "&" || name == "." || name == "call" {
			return args
		}
		return nil
	case slices.Contains(posixShells, name):
		rest := afterOptions(args, []string{"-o"})
		if options := args[:len(args)-len(rest)]; slices.ContainsFunc(options, commandOption.MatchString) ||
			slices.Contains(options, "-s") || slices.Contains(options, "-n") {
			return nil
		}
		return rest
	case name == "command" && strings.EqualFold(args[0], "-v"):
		return nil
	}
	spec, isWrapper := posixWrappers[name]
	if !isWrapper {
		return nil
	}
	rest := afterOptions(args, spec.valued)
	return rest[min(spec.operands, len(rest)):]
}

// afterOptions skips leading options and NAME=value words.
func afterOptions(args, valued []string) []string {
	for len(args) > 0 && (strings.HasPrefix(args[0], "-") || assignment.MatchString(args[0])) {
		if slices.Contains(valued, args[0]) && len(args) > 1 {
			args = args[1:]
		}
		args = args[1:]
	}
	return args
}

// powerShellOperand says what powershell.exe is given: "-file", "-command" or "-encodedcommand", and the words of it.
func powerShellOperand(args []string) (option string, rest []string) {
	for i := 0; i < len(args); i++ {
		arg := strings.ToLower(args[i])
		if !strings.HasPrefix(arg, "-") {
			return "-command", args[i:]
		}
		for _, option := range [...]string{"-file", "-command", "-encodedcommand"} {
			if len(arg) > 1 && strings.HasPrefix(option, arg) {
				return option, args[i+1:]
			}
		}
		if powerShellValued.MatchString(arg) {
			i++
		}
	}
	return "", nil
}

// inlineCode splits the code that a command's arguments hand to a shell.
func (s *splitter) inlineCode(name string, args []string, at place) {
	if len(args) == 0 {
		return
	}
	switch {
	case name == "trap" && len(args) > 1:
		if args[0] == "--" {
			args = args[1:]
		}
		if !strings.HasPrefix(args[0], "-") {
			s.posix(args[0], at.inside(inTrap))
		}
	case name == "eval":
		s.posix(strings.Join(args, " "), at)
	case name == "invoke-expression" || name == "iex":
		s.powerShell(args[len(args)-1], at)
	case name == "cmd" && strings.EqualFold(args[0], "/c"):
		s.cmd(joinWords(args[1:]), at.inside(inSubshell))
	case name == "su" || name == "runuser" || slices.Contains(posixShells, name):
		if i := slices.IndexFunc(args, commandOption.MatchString); i >= 0 && i+1 < len(args) {
			s.posixWith(args[i+1], at.inside(inSubshell), exitsOnError(args[:i+1], false))
		}
	case slices.Contains(powerShells, name):
		switch option, rest := powerShellOperand(args); option {
		case "-command":
			s.powerShell(strings.Join(rest, " "), at.inside(inSubshell))
		case "-encodedcommand":
			s.incomplete = true
		}
	}
}

// joinWords rebuilds the command line of "cmd /c", which is either one quoted word or several words.
func joinWords(words []string) string {
	if len(words) == 1 {
		return words[0]
	}
	return `"` + strings.Join(words, `" "`) + `"`
}

// exitsOnError applies the options of a shell, or of "set", to the current setting.
func exitsOnError(options []string, current bool) bool {
	for i, option := range options {
		if option == "--" {
			break
		}
		if len(option) < 2 || option[0] != '-' && option[0] != '+' || option[1] == '-' {
			continue
		}
		if strings.Contains(option, "e") || strings.HasSuffix(option, "o") && i+1 < len(options) && options[i+1] == "errexit" {
			current = option[0] == '-'
		}
	}
	return current
}
