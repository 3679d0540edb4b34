// Package shipped holds the Rego that is in the binary, and compiles as little of it as a run needs.
package shipped

import (
	"bytes"
	"crypto/sha256"
	_ "embed" // For the list of released rules.
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/guard/guard/bundles/internal/layout"
	"github.com/guard/guard/bundles/internal/manifest"
	"github.com/guard/guard/bundles/internal/regofile"
	"github.com/guard/guard/bundles/internal/usage"
	"github.com/guard/guard/internal/constraints"
	"github.com/guard/guard/internal/ruleinfo"
)

// Library is the helper library with the built-in rules. It never changes.
type Library struct {
	Files []*regofile.File
	Rules []*Rule
	Graph usage.Graph

	packages []*manifest.Package
	// packageOf is keyed by the name of each file.
	packageOf map[string]*manifest.Package
	compiled  *store
}

// Rule is a built-in rule.
type Rule struct {
	*manifest.Package
	File *regofile.File
	Info ruleinfo.Info
}

// Read returns the library in files, which is laid out like the folder policies.
func Read(files fs.FS) (*Library, error) {
	packages, err := manifest.Read(files)
	if err != nil {
		return nil, err
	}
	library := &Library{
		Graph: make(usage.Graph, len(packages)), packages: packages, packageOf: make(map[string]*manifest.Package, len(packages)),
		compiled: &store{files: files, lines: map[string]map[string]string{}},
	}
	for _, p := range packages {
		pkg := p.Name()
		library.Graph[pkg] = sync.OnceValue(p.Definitions)
		for _, source := range p.Sources {
			file := regofile.Lazy(p.FileName(source.Name), pkg, source.Text)
			library.packageOf[file.Name] = p
			if library.Files = append(library.Files, file); strings.HasPrefix(pkg, "rules.") {
				library.Rules = append(library.Rules, &Rule{Package: p, File: file, Info: ruleinfo.Info{
					Constraints:    sync.OnceValue(func() *constraints.Table { return constraints.Open(files, p.Folder, "policies") }),
					MarksSecrets:   sync.OnceValue(func() bool { return library.Graph.MarksSecrets(pkg) }),
					OnlyViolations: p.OnlyViolations,
					Link:           library.Link,
				}})
			}
		}
	}
	return library, nil
}

// releasedRules holds the SHA-256 of each rule's file in every earlier release.
//
//go:embed released.sha256
var releasedRules string

// IsRule reports whether source is the exact text of a built-in rule, of this release or an earlier one.
func (l *Library) IsRule(source []byte) bool {
	return slices.ContainsFunc(l.Rules, func(rule *Rule) bool { return bytes.Equal(rule.File.Source, source) }) ||
		strings.Contains(releasedRules, fmt.Sprintf("%x\n", sha256.Sum256(source)))
}

// HasCopyOf reports whether a bundle's file is what guard put there for stock OPA: a built-in rule,
// or any release's library in a folder named guard. Other Rego in those packages goes on to be refused.
func (l *Library) HasCopyOf(name string, source []byte) bool {
	if slices.ContainsFunc(l.Files, func(file *regofile.File) bool { return bytes.Equal(file.Source, source) }) || l.IsRule(source) {
		return true
	}
	if !slices.Contains(strings.Split(path.Dir(name), "/"), layout.LibraryFolder) {
		return false
	}
	file, err := regofile.Parse(name, source)
	if err != nil {
		return false
	}
	const entryPackage = "guard.main"
	pkg := file.Package
	return pkg == entryPackage || strings.HasPrefix(pkg, "guard.internal.") || l.Graph[pkg] != nil && !strings.HasPrefix(pkg, "rules.")
}
