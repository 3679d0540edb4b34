package bundles

import (
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strings"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"
)

// module is one Rego file. It is parsed only once a rule that runs needs it.
type module struct {
	name   string
	source []byte
	// pkg is the package path without "data.", such as "guard.iam".
	pkg string
	// shipped is true for the Rego that is embedded in the binary.
	shipped bool
	parse   func() (*ast.Module, error)
}

var packageLine = regexp.MustCompile(`(?m)^package[ \t]+([^\s#]+)`)

func newModule(name string, source []byte) (*module, error) {
	found := packageLine.FindSubmatch(source)
	if found == nil {
		return nil, fmt.Errorf("%s:1: no package line", name)
	}
	return &module{
		name:   name,
		source: source,
		pkg:    string(found[1]),
		parse: sync.OnceValues(func() (*ast.Module, error) {
			options := ast.ParserOptions{RegoVersion: ast.RegoV1, Capabilities: capabilities()}
			return ast.ParseModuleWithOpts(name, string(source), options)
		}),
	}, nil
}

// readModules reads every Rego file but tests, naming each as a path below prefix.
func readModules(fsys fs.FS, prefix string) ([]*module, error) {
	var modules []*module
	err := fs.WalkDir(fsys, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || path.Ext(name) != ".rego" || strings.HasSuffix(name, "_test.rego") {
			return err
		}
		source, err := fs.ReadFile(fsys, name)
		if err != nil {
			return err
		}
		read, err := newModule(path.Join(prefix, name), source)
		modules = append(modules, read)
		return err
	})
	return modules, err
}
