package main

import (
	"os"
	"os/exec"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const modulePrefix = "github.com/guard/guard/"

func TestImportsFollowTheArchitecture(t *testing.T) {
	allowed := allowedImports(t)
	// A package belongs to the nearest folder around it that the table names.
	folderOf := func(pkg string) string {
		folder := strings.TrimPrefix(pkg, modulePrefix)
		for folder != "." && allowed[folder] == nil {
			folder = path.Dir(folder)
		}
		return folder
	}
	listing, err := exec.CommandContext(t.Context(), "go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, modulePrefix+"...").Output()
	if err != nil || len(listing) == 0 {
		t.Fatalf("go list gave no packages: %v", err)
	}
	for line := range strings.Lines(string(listing)) {
		pkg, imports, _ := strings.Cut(line, " ")
		for imported := range strings.FieldsSeq(imports) {
			if strings.HasPrefix(imported, modulePrefix) && !slices.Contains(allowed[folderOf(pkg)], folderOf(imported)) {
				t.Errorf("%s imports %s, which docs/architecture.md does not allow", pkg, imported)
			}
		}
	}
}

// allowedImports reads from the page's table what each folder may import, itself included.
func allowedImports(t *testing.T) map[string][]string {
	t.Helper()
	page, err := os.ReadFile("../../docs/architecture.md")
	if err != nil {
		t.Fatal(err)
	}
	names := strings.NewReplacer("`", "", ",", "")
	allowed := map[string][]string{}
	var above []string
	for _, row := range regexp.MustCompile("(?m)^\\| (`.*?) \\|.*\\| (.*) \\|").FindAllStringSubmatch(string(page), -1) {
		folders, listed := strings.Fields(names.Replace(row[1])), strings.Fields(names.Replace(row[2]))
		imports := slices.DeleteFunc(slices.Clone(above), func(folder string) bool {
			return row[2] != "all of the above" && !slices.Contains(listed, folder)
		})
		for _, folder := range folders {
			allowed[folder] = append(slices.Clone(imports), folder)
		}
		above = append(above, folders...)
	}
	return allowed
}
