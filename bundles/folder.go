package bundles

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/guard/guard/bundles/spelling"
)

// folder is one team's Rego and data.
type folder struct {
	name    string
	modules []*module
	data    map[string]any
	rules   []*Rule
	read    addition
	// lenders are the earlier folders whose library packages it uses, directly or not.
	lenders []*folder
	program *Program
}

// load reads and checks a folder in stages, as one stage's mistakes would echo in the next.
func (s *Set) load(name string, files fs.FS) (*folder, error) {
	f := &folder{name: name, data: map[string]any{}, read: addition{Name: name, Files: map[string][]byte{}, Options: s.options}}
	if err := f.readFiles(files, s.options); err != nil {
		return nil, err
	}
	if err := s.checkReserved(f); err != nil {
		return nil, err
	}
	if err := f.findRules(s.options); err != nil {
		return nil, err
	}
	if err := errors.Join(s.link(f), f.checkVocabulary(s.options.Vocabulary)); err != nil {
		return nil, err
	}
	for _, rule := range f.rules {
		rule.Bundle, rule.programs = name, []*Program{f.program}
	}
	return f, nil
}

func (f *folder) readFiles(files fs.FS, options Options) error {
	var mistakes []error
	err := walk(files, f.name, func(name, shown string) {
		if isData(name) || path.Ext(name) == ".rego" && (options.Tests || !isTest(name)) {
			mistakes = append(mistakes, f.addFile(files, name, shown))
		}
	})
	if clash := mergeData(f.data, options.Data); clash != "" {
		mistakes = append(mistakes, fmt.Errorf("%s: data.%s is set both there and by the data given with it", f.name, clash))
	}
	if err := errors.Join(append(mistakes, err)...); err != nil {
		return err
	}
	if len(f.modules) == 0 {
		return fmt.Errorf("%s: no rules there: it has no .rego file, tests aside; start one with: guard new AREA/NAME --policy %[1]s", f.name)
	}
	return nil
}

func (f *folder) addFile(files fs.FS, name, shown string) error {
	saved, err := readFile(files, name, shown)
	if err != nil {
		return err
	}
	if f.read.Files[name] = saved; path.Ext(name) != ".rego" {
		return addData(f.data, saved, name, shown)
	}
	parsed, err := parseTeamFile(shown, saved)
	if err == nil {
		f.modules = append(f.modules, parsed)
	}
	return err
}

// walk visits each file that is not hidden, with the name to show for it.
func walk(files fs.FS, prefix string, visit func(name, shown string)) error {
	return fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		shown, isHidden := path.Join(prefix, name), name != "." && strings.HasPrefix(path.Base(name), ".")
		switch {
		case err != nil:
			return unreadable(shown, err)
		case isHidden && entry.IsDir():
			return fs.SkipDir
		case isHidden || entry.IsDir():
			return nil
		case entry.Type() == fs.ModeSymlink:
			// The rules behind a link to a folder must not be skipped without a word.
			target, err := fs.Stat(files, name)
			if err != nil {
				return unreadable(shown, err)
			}
			if target.IsDir() {
				return fmt.Errorf("%s: links to folders are not followed; copy the folder here, or load it before this one", shown)
			}
		}
		visit(name, shown)
		return nil
	})
}

const maxFileBytes = 32 << 20

func readFile(files fs.FS, name, shown string) ([]byte, error) {
	// Opening a pipe would wait for ever.
	if info, err := fs.Stat(files, name); err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s: not a regular file", shown)
	}
	file, err := files.Open(name)
	if err != nil {
		return nil, unreadable(shown, err)
	}
	defer file.Close()
	saved, err := io.ReadAll(io.LimitReader(file, maxFileBytes+1))
	switch {
	case err != nil:
		return nil, unreadable(shown, err)
	case len(saved) > maxFileBytes:
		return nil, fmt.Errorf("%s: larger than the limit of %d MiB", shown, maxFileBytes>>20)
	}
	return saved, nil
}

func unreadable(shown string, err error) error {
	if failed, isPathError := errors.AsType[*fs.PathError](err); isPathError {
		err = failed.Err
	}
	return fmt.Errorf("%s: cannot be read: %w", shown, err)
}

// Idle returns an error for each folder from which nothing would run, and for each namespace
// that was asked for in vain. Call it once all are added, as a folder may be a later one's library.
func (s *Set) Idle() error {
	var mistakes []error
	var asked, present []string
	for _, f := range s.folders {
		asked, present = append(asked, f.read.Options.Namespaces...), append(present, f.conftestNamespaces()...)
	}
	for _, namespace := range sortedSet(asked) {
		switch {
		case len(present) == 0:
			return fmt.Errorf("no conftest rule is in the namespace %q, or in any other", namespace)
		case !slices.Contains(present, namespace):
			mistakes = append(mistakes, fmt.Errorf("no conftest rule is in the namespace %q; %s", namespace, spelling.Hint(namespace, sortedSet(present))))
		}
	}
	for _, f := range s.folders {
		lends := slices.ContainsFunc(s.folders, func(other *folder) bool { return slices.Contains(other.lenders, f) })
		runs := slices.ContainsFunc(f.rules, func(rule *Rule) bool { return !rule.Conftest() || !rule.OptIn })
		switch {
		case lends || runs:
		case len(f.rules) == 0:
			mistakes = append(mistakes, fmt.Errorf("%s: no rules there: no package is rules.AREA.NAME or defines deny, violation or warn", f.name))
		case len(asked) == 0:
			mistakes = append(mistakes, fmt.Errorf("%s: no rule is in package main; choose from %s with --namespace, or use --all-namespaces",
				f.name, strings.Join(f.conftestNamespaces(), ", ")))
		}
	}
	return errors.Join(mistakes...)
}

func sortedKeys[T any](byName map[string]T) []string { return slices.Sorted(maps.Keys(byName)) }

func sortedSet(names []string) []string { return slices.Compact(slices.Sorted(slices.Values(names))) }
