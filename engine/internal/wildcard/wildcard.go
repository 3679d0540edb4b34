// Package wildcard matches rule IDs and addresses, in which brackets, dots and slashes are plain text.
package wildcard

import "strings"

// Match reports whether text fits the pattern, where "*" stands for any run of characters.
func Match(pattern, text string) bool {
	first, rest, hasStar := strings.Cut(pattern, "*")
	if !hasStar {
		return pattern == text
	}
	text, fits := strings.CutPrefix(text, first)
	for fits {
		var piece string
		if piece, rest, hasStar = strings.Cut(rest, "*"); !hasStar {
			return strings.HasSuffix(text, piece)
		}
		_, text, fits = strings.Cut(text, piece)
	}
	return false
}

// IsExact reports whether the pattern fits only itself.
func IsExact(pattern string) bool { return !strings.Contains(pattern, "*") }

// Specificity is higher for a pattern that spells out more, and highest for one without "*".
func Specificity(pattern string) int {
	if IsExact(pattern) {
		return 2*len(pattern) + 1
	}
	return 2 * (len(pattern) - strings.Count(pattern, "*"))
}
