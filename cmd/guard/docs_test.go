package main

import (
	"fmt"
	"io"
	"log"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-containerregistry/pkg/registry"
)

// shownCommand is a command in a `console` block of the manual: "$ " starts it, "> " continues
// it, and the lines after are expected in its output, where "..." stands for anything.
type shownCommand struct {
	line   int
	text   string
	output []string
}

func shownCommands(page string) (commands []*shownCommand) {
	var current *shownCommand
	inBlock, indent := false, ""
	for i, line := range strings.Split(strings.ReplaceAll(page, "\r\n", "\n"), "\n") {
		line = strings.TrimPrefix(line, indent)
		switch fence := strings.TrimSpace(line); {
		case fence == "```console":
			inBlock, indent, current = true, strings.TrimSuffix(line, fence), nil
		case !inBlock || fence == "```":
			inBlock, indent = false, ""
		case strings.HasPrefix(line, "$ "):
			current = &shownCommand{line: i + 1, text: line[2:]}
			commands = append(commands, current)
		case current == nil:
		case current.output == nil && (line == ">" || strings.HasPrefix(line, "> ")):
			current.text += "\n" + strings.TrimPrefix(line[1:], " ")
		default:
			current.output = append(current.output, line)
		}
	}
	return commands
}

var trailingSpace = regexp.MustCompile(`(?m)[ \t]+$`)

func (c *shownCommand) fits(printed string) bool {
	pattern := "(?m)^"
	for _, line := range strings.Split(strings.TrimRight(strings.Join(c.output, "\n"), "\n"), "\n") {
		if line = strings.TrimRight(line, " \t"); strings.TrimSpace(line) == "..." {
			pattern += `(?:.*\n)*`
		} else {
			pattern += strings.ReplaceAll(regexp.QuoteMeta(line), `\.\.\.`, ".*") + `\n`
		}
	}
	return regexp.MustCompile(pattern).MatchString(trailingSpace.ReplaceAllString(printed, "") + "\n\n")
}

func manualPages() []string {
	top, _ := filepath.Glob("../../*.md")
	docs, _ := filepath.Glob("../../docs/*.md")
	examples, _ := filepath.Glob("../../examples/*/README.md")
	return slices.Concat(top, docs, examples)
}

func TestCommandsInTheManual(t *testing.T) {
	total := 0
	for _, page := range manualPages() {
		commands := shownCommands(contentOf(t, page))
		if total += len(commands); len(commands) > 0 {
			t.Run(strings.TrimPrefix(filepath.ToSlash(page), "../../"), func(t *testing.T) { checkPage(t, page, commands) })
		}
	}
	if total == 0 {
		t.Error("the manual shows no command")
	}
}

func checkPage(t *testing.T, page string, commands []*shownCommand) {
	t.Helper()
	for _, program := range []string{"bash", "openssl", "curl"} {
		isCalled := func(command *shownCommand) bool { return strings.HasPrefix(command.text, program) }
		if _, err := exec.LookPath(program); err != nil && (program == "bash" || slices.ContainsFunc(commands, isCalled)) {
			t.Skip("needs", program)
		}
	}
	records := runInOneShell(t, commands)
	for i, command := range commands {
		record := filepath.Join(records, strconv.Itoa(i))
		printed, status := contentOf(t, record), strings.TrimSpace(contentOf(t, record+".status"))
		isShown := i+1 < len(commands) && commands[i+1].text == "echo $?" && len(commands[i+1].output) > 0
		switch {
		case status != "0" && !isShown:
			t.Fatalf("%s:%d: `%s` exits %s, and no `echo $?` shows it:\n%s", page, command.line, command.text, status, printed)
		case !command.fits(printed):
			t.Errorf("%s:%d: `%s` prints:\n%s", page, command.line, command.text, printed)
		}
	}
}

// runInOneShell runs the commands in a folder that holds a copy of examples/, with an empty
// registry at $REGISTRY and a free $PORT. It returns the folder of their outputs and statuses.
func runInOneShell(t *testing.T, commands []*shownCommand) (records string) {
	t.Helper()
	records, folder := t.TempDir(), t.TempDir()
	if err := os.CopyFS(filepath.Join(folder, "examples"), os.DirFS("../../examples")); err != nil {
		t.Fatal(err)
	}
	var script strings.Builder
	script.WriteString("set -o pipefail\ntrap 'kill $(jobs -p) 2>/dev/null; wait' EXIT\n")
	for i, command := range commands {
		// The subshell hands the status on to an `echo $?`.
		fmt.Fprintf(&script, "{ %s\n} >\"$RECORDS/%d\" 2>&1\nstatus=$?; echo $status >\"$RECORDS/%[2]d.status\"; (exit $status)\n", command.text, i)
	}
	self, _ := os.Executable()
	programs := t.TempDir()
	// A program, unlike a shell function, is itself the job that the trap ends.
	if err := os.WriteFile(filepath.Join(programs, "guard"), []byte("#!/bin/sh\nACT_AS_GUARD=1 exec \"$SELF\" \"$@\"\n"), 0o755); err != nil {
		t.Fatal(err)
	}
	unused := httptest.NewServer(nil)
	unused.Close()
	shell := exec.CommandContext(t.Context(), "bash", "-c", script.String()+"true")
	shell.Dir = folder
	shell.Env = []string{
		"PATH=" + programs + string(os.PathListSeparator) + os.Getenv("PATH"), "HOME=" + t.TempDir(), "GUARD_CACHE=" + t.TempDir(),
		"SELF=" + self, "RECORDS=" + records, "REGISTRY=" + startRegistry(t).Listener.Addr().String(),
		"PORT=" + unused.URL[strings.LastIndex(unused.URL, ":")+1:],
	}
	if printed, err := shell.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, printed)
	}
	return records
}

func startRegistry(t *testing.T) *httptest.Server {
	t.Helper()
	server := httptest.NewServer(registry.New(registry.Logger(log.New(io.Discard, "", 0))))
	t.Cleanup(server.Close)
	return server
}

func TestShownOutputMustFit(t *testing.T) {
	const printed = "one\ntwo sha256:abc\nthree\n"
	for shown, want := range map[string]bool{
		"": true, "one\n...\nthree": true, "two sha256:...\nthree": true,
		"one\nthree": false, "three\n...\none": false, "two": false, "ne": false,
	} {
		if commands := shownCommands("```sh\n$ not run\n```\n```console\n$ count\n" + shown + "\n```"); len(commands) != 1 || commands[0].fits(printed) != want {
			t.Errorf("%q: want %t", shown, want)
		}
	}
}
