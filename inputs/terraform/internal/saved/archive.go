// Package saved reads the archive that `terraform plan -out` writes.
package saved

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"strings"
)

const (
	maxEntries = 20_000
	// maxUnpacked bounds all entries together. The zip reader holds each to the size it declares.
	maxUnpacked = 512 << 20
	maxSource   = 64 << 20
)

// Recognise reports whether data is a saved plan, whole or not.
func Recognise(data []byte) bool {
	// The name of a zip's first entry starts at this offset.
	const firstName = 30
	return bytes.HasPrefix(data, []byte("PK\x03\x04")) && len(data) > firstName && bytes.HasPrefix(data[firstName:], []byte("tfplan"))
}

// Plan is a saved plan.
type Plan struct {
	name string
	data []byte
	// config holds the source and the lock file, by their names in the archive.
	config map[string][]byte
}

// Open checks an archive against the limits and unpacks its source.
func Open(name string, data []byte) (*Plan, error) {
	damaged := fmt.Errorf("%s: the saved plan is damaged or cut off; plan again, or give the output of: terraform show -json", name)
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, damaged
	}
	if len(archive.File) > maxEntries {
		return nil, fmt.Errorf("%s: the saved plan has more than the limit of %d files", name, maxEntries)
	}
	saved := &Plan{name: name, data: data, config: map[string][]byte{}}
	seen := map[string]bool{}
	var unpacked, sourceBytes uint64
	for _, entry := range archive.File {
		if unpacked += min(entry.UncompressedSize64, maxUnpacked+1); unpacked > maxUnpacked {
			return nil, fmt.Errorf("%s: the saved plan unpacks to more than the limit of %d MiB", name, maxUnpacked>>20)
		}
		// Terraform might read the other one of two entries with one name.
		if seen[entry.Name] {
			return nil, damaged
		}
		seen[entry.Name] = true
		if !strings.HasPrefix(entry.Name, "tfconfig/") && entry.Name != lockFile {
			continue
		}
		if sourceBytes += entry.UncompressedSize64; sourceBytes > maxSource {
			return nil, fmt.Errorf("%s: the source in the saved plan is larger than the limit of %d MiB", name, maxSource>>20)
		}
		if saved.config[entry.Name], err = unpack(entry); err != nil {
			return nil, damaged
		}
	}
	return saved, nil
}

func unpack(entry *zip.File) ([]byte, error) {
	content, err := entry.Open()
	if err != nil {
		return nil, err
	}
	defer content.Close()
	return io.ReadAll(content)
}
