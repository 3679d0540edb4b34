package archive

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"unicode"
)

const (
	// MaxBytes bounds a bundle, both packed and unpacked.
	MaxBytes     = 64 << 20
	maxFiles     = 10_000
	maxNameBytes = 512
)

// ErrTooLarge is the error for anything above MaxBytes.
var ErrTooLarge = fmt.Errorf("it is larger than the limit of %d MiB", MaxBytes>>20)

// ReadAll is io.ReadAll up to MaxBytes.
func ReadAll(r io.Reader) ([]byte, error) {
	content, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if len(content) > MaxBytes {
		return nil, ErrTooLarge
	}
	return content, err
}

// ReadFile is os.ReadFile up to MaxBytes.
func ReadFile(name string) ([]byte, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return ReadAll(file)
}

// Files are a bundle's contents. The zero value is empty.
type Files struct {
	contents map[string][]byte
	size     int
}

// Clean spells a name as Files does. OPA starts its names with "/", and tar with "./".
func Clean(name string) string { return path.Clean(strings.TrimLeft(name, "/")) }

// Add adds a file that is not there yet.
func (f *Files) Add(name string, content []byte) error {
	name = Clean(name)
	_, repeated := f.contents[name]
	switch {
	case len(name) > maxNameBytes:
		return fmt.Errorf("a file's name is longer than the limit of %d bytes", maxNameBytes)
	case name == "." || !fs.ValidPath(name) || strings.ContainsRune(name, '\\') || strings.ContainsFunc(name, unicode.IsControl):
		return fmt.Errorf("%q is not a path inside the bundle", name)
	case repeated:
		return fmt.Errorf("%s is in the bundle twice", name)
	case len(f.contents) == maxFiles:
		return fmt.Errorf("it has more than the limit of %d files", maxFiles)
	case f.size+len(content) > MaxBytes:
		return ErrTooLarge
	case f.contents == nil:
		f.contents = map[string][]byte{}
	}
	f.contents[name] = content
	f.size += len(content)
	return nil
}

func (f *Files) read(name string, r io.Reader) error {
	content, err := ReadAll(r)
	if err != nil {
		return fmt.Errorf("%q: %w", name, err)
	}
	return f.Add(name, content)
}

// AddFolder adds the wanted files of a folder.
func (f *Files) AddFolder(folder fs.FS, wanted func(name string) bool) error {
	return fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || !wanted(name) {
			return err
		}
		// Opening a pipe would wait for ever.
		if info, err := fs.Stat(folder, name); err != nil || !info.Mode().IsRegular() {
			return fmt.Errorf("%s is not a plain file inside the folder", name)
		}
		file, err := folder.Open(name)
		if err != nil {
			return err
		}
		defer file.Close()
		return f.read(name, file)
	})
}

// Get returns a file's content.
func (f *Files) Get(name string) (content []byte, found bool) {
	content, found = f.contents[name]
	return content, found
}

// All gives the names, sorted, with their contents.
func (f *Files) All() iter.Seq2[string, []byte] {
	return func(yield func(string, []byte) bool) {
		for _, name := range slices.Sorted(maps.Keys(f.contents)) {
			if !yield(name, f.contents[name]) {
				return
			}
		}
	}
}

// Where returns a copy with just the wanted files.
func (f *Files) Where(wanted func(name string, content []byte) bool) *Files {
	kept := &Files{contents: map[string][]byte{}}
	for name, content := range f.contents {
		if wanted(name, content) {
			kept.contents[name] = content
			kept.size += len(content)
		}
	}
	return kept
}

// FS returns the files as a folder. It is a zip in memory, because fstest.MapFS scans every
// name for each folder that it lists.
func (f *Files) FS() (fs.FS, error) {
	var stored bytes.Buffer
	entries := zip.NewWriter(&stored)
	for name, content := range f.All() {
		entry, err := entries.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store})
		if err == nil {
			_, err = entry.Write(content)
		}
		if err != nil {
			return nil, err
		}
	}
	if err := entries.Close(); err != nil {
		return nil, err
	}
	return zip.NewReader(bytes.NewReader(stored.Bytes()), int64(stored.Len()))
}
