package bundles

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"strings"
)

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
