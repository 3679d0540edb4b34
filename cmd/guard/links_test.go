package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	codeBlock   = regexp.MustCompile("(?ms)^ *```.*?^ *```")
	codeOrLink  = regexp.MustCompile("`[^`\n]*`|\\]\\(([^)\\s]+)\\)")
	heading     = regexp.MustCompile(`(?m)^#+ (.+)`)
	notInAnchor = regexp.MustCompile(`[^\pL\pN _-]`)
)

func proseOf(t *testing.T, page string) string {
	t.Helper()
	return codeBlock.ReplaceAllString(contentOf(t, page), "")
}

// anchorsOf names a page's headings as GitHub does.
func anchorsOf(t *testing.T, page string) (anchors []string) {
	t.Helper()
	for _, match := range heading.FindAllStringSubmatch(proseOf(t, page), -1) {
		anchors = append(anchors, strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-"))
	}
	return anchors
}

func TestLinksInTheManual(t *testing.T) {
	links := 0
	for _, page := range manualPages() {
		for _, match := range codeOrLink.FindAllStringSubmatch(proseOf(t, page), -1) {
			link := match[1]
			if link == "" || strings.Contains(link, "://") {
				continue
			}
			links++
			name, anchor, hasAnchor := strings.Cut(link, "#")
			target := page
			if name != "" {
				target = filepath.Join(filepath.Dir(page), name)
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", page, err)
			} else if hasAnchor && !slices.Contains(anchorsOf(t, target), anchor) {
				t.Errorf("%s: %s names no heading", page, link)
			}
		}
	}
	if links == 0 {
		t.Error("the manual has no link")
	}
}

func TestTheReadmeListsEveryPage(t *testing.T) {
	readme := contentOf(t, "../../README.md")
	for _, page := range manualPages() {
		if name := strings.TrimPrefix(filepath.ToSlash(page), "../../"); strings.HasPrefix(name, "docs/") && !strings.Contains(readme, "("+name+")") {
			t.Errorf("README.md has no link to %s", name)
		}
	}
}
