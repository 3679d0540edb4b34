package config

import (
	"path"
	"path/filepath"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/guard/guard/engine/config/internal/syntax"
)

// pathPattern selects inputs by their path.
type pathPattern struct {
	located[string]
	// starts are the folders that it may start at, so that it holds wherever guard is run.
	starts []string
}

// paths never returns nil.
func (d *decoder) paths(node *syntax.Node) []pathPattern {
	patterns := []pathPattern{}
	for _, glob := range d.texts(node) {
		switch glob.value = path.Clean(strings.ReplaceAll(glob.value, `\`, "/")); {
		case !doublestar.ValidatePattern(glob.value):
			d.config.mistakes.add(glob.at, "path %q has a bracket or brace that is not closed", glob.value)
		case !filepath.IsLocal(glob.value):
			d.config.mistakes.add(glob.at, "path %q must be relative and stay inside the repository", glob.value)
		default:
			patterns = append(patterns, pathPattern{glob, []string{d.config.repository, d.file.dir, d.config.dir}})
		}
	}
	return patterns
}

// depth is 0 unless the pattern fits the input or a folder above it. It is greater when the
// pattern starts further out: a folder cannot claim another's name by repeating it inside itself.
func (p pathPattern) depth(absoluteInput string) int {
	deepest := 0
	for _, start := range p.starts {
		name, isInside := inside(start, absoluteInput)
		if isInside && (doublestar.MatchUnvalidated(p.value, name) || p.fitsFolderOf(name)) {
			deepest = max(deepest, len(name))
		}
	}
	return deepest
}

// fitsFolderOf lets "services/pay" stand for "services/pay/**".
func (p pathPattern) fitsFolderOf(name string) bool {
	return !strings.HasSuffix(p.value, "*") && doublestar.MatchUnvalidated(path.Join(p.value, "**"), name)
}

// spelled counts the characters that are no wildcards.
func (p pathPattern) spelled() int {
	return len(strings.ReplaceAll(strings.TrimRight(p.value, "/*"), "*", ""))
}
