package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/guard/guard/bundles"
	"github.com/guard/guard/inputs"
)

// regoFlags name a team's folders of Rego, and say how conftest's are run.
type regoFlags struct {
	folders, data []string
	options       bundles.Options
}

func (f *regoFlags) addTo(cmd *cobra.Command) {
	cmd.Flags().StringArrayVarP(&f.folders, "policy", "p", nil, "also run the rules, guard's or conftest's, in `DIR` (repeatable)")
	cmd.Flags().StringSliceVarP(&f.options.Namespaces, "namespace", "n", nil, "run the conftest rules of package `NAME` in place of main (repeatable)")
	cmd.Flags().BoolVar(&f.options.AllNamespaces, "all-namespaces", false, "run the conftest rules of every package")
	f.addDataFlagTo(cmd)
}

func (f *regoFlags) addDataFlagTo(cmd *cobra.Command) {
	cmd.Flags().StringArrayVarP(&f.data, "data", "d", nil, "give the --policy rules the JSON and YAML files at `PATH` as data (repeatable)")
}

// builtin returns the shipped rules, ready for those that the configuration names.
// The flags can run more of those, and never fewer.
func (f *regoFlags) builtin() (*bundles.Set, error) {
	rules, err := bundles.Builtin()
	if err != nil {
		return nil, err
	}
	f.options.Vocabulary = new(inputs.Vocabulary)
	configured := f.options
	configured.KeepMain = true
	return rules.Using(configured), nil
}

// addFolders adds the folders that the configuration names, then those of the flags, each once.
func (f *regoFlags) addFolders(rules *bundles.Set, configured []string) (*bundles.Set, error) {
	own := f.options
	own.Data = map[string]any{}
	for _, name := range f.data {
		absolute, err := filepath.Abs(name)
		if err == nil {
			err = bundles.ReadData(own.Data, os.DirFS(filepath.Dir(absolute)), filepath.Base(absolute), filepath.ToSlash(name))
		}
		if err != nil {
			return nil, err
		}
	}
	var added []fs.FileInfo
	dataUnused := len(f.data) > 0
	for i, name := range slices.Concat(configured, f.folders) {
		info, err := os.Stat(name)
		if err != nil {
			return nil, fmt.Errorf("%s: cannot read the policy folder: %w", name, errors.Unwrap(err))
		}
		if slices.ContainsFunc(added, func(other fs.FileInfo) bool { return os.SameFile(info, other) }) {
			continue
		}
		if added = append(added, info); i >= len(configured) {
			rules, dataUnused = rules.Using(own), false
		}
		if rules, err = withFolder(rules, name, info); err != nil {
			return nil, err
		}
	}
	if dataUnused {
		return nil, errors.New("--data is for the folders that only --policy names; one in the configuration keeps its data in a data.yaml")
	}
	return rules, rules.Idle()
}

// withFolder confines reading to the folder, so that a link cannot bring in a file from elsewhere.
func withFolder(rules *bundles.Set, name string, info fs.FileInfo) (*bundles.Set, error) {
	folder := filepath.Clean(name)
	if !info.IsDir() {
		folder = filepath.Dir(folder)
	}
	root, err := os.OpenRoot(folder)
	if err != nil {
		return nil, err
	}
	defer root.Close()
	files := root.FS()
	if !info.IsDir() {
		files = oneFile{files, info.Name()}
	}
	return rules.With(filepath.ToSlash(folder), files)
}

// oneFile is a folder that lists just one of its files, as conftest's --policy takes a file too.
type oneFile struct {
	fs.FS
	name string
}

func (f oneFile) ReadDir(name string) ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(f.FS, name)
	return slices.DeleteFunc(entries, func(entry fs.DirEntry) bool { return entry.Name() != f.name }), err
}
