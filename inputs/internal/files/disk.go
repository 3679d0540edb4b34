package files

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/guard/guard/inputs/gitroot"
)

// Disk is the part of the disk that one input may read: the files that the user named,
// and whatever lies inside its roots once links are followed.
type Disk struct {
	roots []string
	named []string
}

// Allow adds a file that the user named. It may be anywhere, and may be a pipe.
func (d *Disk) Allow(name string) { d.named = append(d.named, path.Clean(name)) }

// AddRoot adds a folder and all below it.
func (d *Disk) AddRoot(folder string) error {
	root, err := resolve(folder)
	if err == nil {
		d.roots = append(d.roots, root)
	}
	return Describe(folder, err)
}

// AddDefaultRoot adds the git repository around a folder or, without one, that folder and the working one.
func (d *Disk) AddDefaultRoot(folder string) error {
	start, err := resolve(folder)
	if err != nil {
		return Describe(folder, err)
	}
	root, isRepository := gitroot.Find(start)
	if d.roots = append(d.roots, root); isRepository {
		return nil
	}
	return d.AddRoot(".")
}

func resolve(name string) (string, error) {
	absolute, err := filepath.Abs(filepath.FromSlash(name))
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(absolute)
}

var (
	// Whether a file outside exists is not given away, so one error serves for both.
	errMissing  = fmt.Errorf("%w inside the root (see --root)", fs.ErrNotExist)
	errNotAFile = errors.New("not a regular file")
)

func (d *Disk) confine(name string) (string, error) {
	resolved, err := resolve(name)
	inside := func(root string) bool {
		below, err := filepath.Rel(root, resolved)
		return err == nil && filepath.IsLocal(below)
	}
	if err != nil || !slices.ContainsFunc(d.roots, inside) {
		return "", errMissing
	}
	return resolved, nil
}

// Open opens a named file, or a regular one inside a root.
func (d *Disk) Open(name string) (fs.File, error) {
	if slices.Contains(d.named, name) {
		return os.Open(filepath.FromSlash(name))
	}
	resolved, err := d.confine(name)
	if err != nil {
		return nil, err
	}
	// Opening a pipe would wait for ever.
	if info, err := os.Stat(resolved); err == nil && !info.Mode().IsRegular() {
		return nil, errNotAFile
	}
	return os.Open(resolved)
}

// ReadDir lists a folder inside a root.
func (d *Disk) ReadDir(name string) ([]fs.DirEntry, error) {
	resolved, err := d.confine(name)
	if err != nil {
		return nil, err
	}
	return os.ReadDir(resolved)
}

// FS is a Store with nothing but a file system's files.
type FS struct {
	fs.FS
	// WorkDir, when set, is where relative names start. Absolute ones then start at the top.
	WorkDir string
}

func (f FS) place(name string) string {
	if f.WorkDir != "" && path.IsAbs(name) {
		return path.Join(".", name)
	}
	return path.Join(f.WorkDir, name)
}

// Open opens a file. A name that leaves the file system does not exist.
func (f FS) Open(name string) (fs.File, error) {
	if name = f.place(name); !fs.ValidPath(name) {
		return nil, fs.ErrNotExist
	}
	return f.FS.Open(name)
}

// ReadDir lists a folder.
func (f FS) ReadDir(name string) ([]fs.DirEntry, error) {
	if name = f.place(name); !fs.ValidPath(name) {
		return nil, fs.ErrNotExist
	}
	return fs.ReadDir(f.FS, name)
}
