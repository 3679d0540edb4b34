// Package archive reads and writes the gzipped tar of an OPA bundle, in memory and within limits.
package archive

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"time"
)

// Unpack reads an archive. It takes only plain files, each once and inside the archive.
func Unpack(packed []byte) (*Files, error) {
	unzipped, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, errors.New("not a bundle, which is a .tar.gz; make one with: guard bundle build DIR -o FILE")
	}
	// Headers count too, or endless empty folders would never reach the limit.
	plain, err := ReadAll(unzipped)
	if err != nil {
		return nil, fmt.Errorf("cannot unpack it: %w", err)
	}
	files := new(Files)
	entries := tar.NewReader(bytes.NewReader(plain))
	for {
		header, err := entries.Next()
		switch {
		case errors.Is(err, io.EOF):
			return files, nil
		case err != nil && !errors.Is(err, tar.ErrInsecurePath): // Add judges the names.
			return nil, fmt.Errorf("cannot unpack it: %w", err)
		case header.Typeflag == tar.TypeDir || header.Typeflag == tar.TypeXGlobalHeader:
		case header.Typeflag != tar.TypeReg:
			return nil, fmt.Errorf("%q is a link or a device; a bundle holds only plain files", header.Name)
		default:
			if err := files.read(header.Name, entries); err != nil {
				return nil, err
			}
		}
	}
}

// Pack writes an archive that depends on nothing but the names and contents.
// Names start with "/", as OPA's do, and as the patterns in a manifest expect.
func (f *Files) Pack() ([]byte, error) {
	var packed bytes.Buffer
	zipper := gzip.NewWriter(&packed)
	entries := tar.NewWriter(zipper)
	for name, content := range f.All() {
		header := &tar.Header{Name: "/" + name, Mode: 0o644, Size: int64(len(content)), ModTime: time.Unix(0, 0)}
		if err := entries.WriteHeader(header); err != nil {
			return nil, err
		}
		if _, err := entries.Write(content); err != nil {
			return nil, err
		}
	}
	if err := errors.Join(entries.Close(), zipper.Close()); err != nil {
		return nil, err
	}
	return packed.Bytes(), nil
}
