package show

import (
	"bytes"
	"regexp"
	"strings"
	"sync"

	"github.com/guard/guard/engine/internal/mask"
	"github.com/guard/guard/inputs/document"
)

const (
	mostLines = 5
	// longestLine keeps minified files from being quoted; cutting one could split a secret.
	longestLine = 300
)

// Quoter quotes the source of one document. It is safe for concurrent use.
type Quoter struct {
	masker *mask.Masker
	lines  map[string]func() [][]byte
}

// NewQuoter returns a quoter that splits a file into lines when it is first quoted.
func NewQuoter(files []document.File, masker *mask.Masker) *Quoter {
	q := &Quoter{masker: masker, lines: make(map[string]func() [][]byte, len(files))}
	for _, file := range files {
		q.lines[file.Path] = sync.OnceValue(func() [][]byte { return bytes.Split(file.Text, []byte("\n")) })
	}
	return q
}

// Lines quotes a setting whose value holds no secret: whole, or its first line if it is long.
func (q *Quoter) Lines(holder string, origin document.Origin) []string {
	if origin.EndLine-origin.Line >= mostLines {
		origin.EndLine = origin.Line
	}
	var quoted []string
	for number := origin.Line; number <= max(origin.Line, origin.EndLine); number++ {
		line, quotable := q.line(origin.File, number)
		if !quotable {
			break
		}
		quoted = append(quoted, q.masker.Source(holder, line))
	}
	return quoted
}

// FirstLine quotes the line on which a setting or declaration starts.
func (q *Quoter) FirstLine(holder string, origin document.Origin) []string {
	origin.EndLine = origin.Line
	return q.Lines(holder, origin)
}

var settingKey = regexp.MustCompile(`^("[\w.:-]+"\s*[:=]|[\w.-]+(:(\s|$)|\s+[={]))`)

// Key quotes a setting up to its value, which the source may spell in ways that no search finds.
func (q *Quoter) Key(holder string, origin document.Origin) []string {
	line, quotable := q.line(origin.File, origin.Line)
	if !quotable {
		return nil
	}
	characters := []rune(line)
	start := min(max(origin.Column-1, 0), len(characters))
	kept := string(characters[:start]) + strings.TrimSpace(settingKey.FindString(string(characters[start:])))
	if strings.TrimSpace(kept) != "" && !strings.HasSuffix(kept, " ") {
		kept += " "
	}
	return []string{q.masker.Source(holder, kept) + mask.Hidden}
}

func (q *Quoter) line(file string, number int) (string, bool) {
	split := q.lines[file]
	if split == nil {
		return "", false
	}
	lines := split()
	if number < 1 || number > len(lines) || len(lines[number-1]) > longestLine {
		return "", false
	}
	return strings.TrimRight(string(lines[number-1]), " \t\r"), true
}
