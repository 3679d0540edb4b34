package bundles

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/guard/guard/bundles/internal/archive"
)

// Sources name bundles to load.
type Sources struct {
	// References are as for Open. A shipped bundle's name adds nothing, as it is always loaded.
	References []string
	// Key, when set, is the PEM file of the public key that must have signed each of them.
	Key    string
	Remote Remote
}

// checkUnambiguous keeps a folder of rules from being passed over because of its name.
func checkUnambiguous(shipped string) error {
	if files, err := readFolder(shipped, isBundled); err == nil && holdsRego(files) {
		return fmt.Errorf("%s is both a shipped bundle and a folder of Rego; for the folder, write ./%[1]s", shipped)
	}
	return nil
}

// WithBundles returns a set that also has the rules of these bundles. It uses the network
// only for a bundle that is not pinned, or not in the cache yet.
func (s *Set) WithBundles(ctx context.Context, sources Sources) (*Set, error) {
	opened, err := sources.open(ctx)
	if err != nil {
		return nil, err
	}
	for _, b := range opened {
		if s, err = s.withBundle(b); err != nil {
			return nil, err
		}
	}
	return s, nil
}

// open returns each bundle once, verified, however often and wherever it is named.
func (s *Sources) open(ctx context.Context) ([]*Bundle, error) {
	var opened []*Bundle
	for _, reference := range s.References {
		if IsShipped(reference) {
			if err := checkUnambiguous(reference); err != nil {
				return nil, err
			}
			continue
		}
		b, err := Open(ctx, reference, s.Remote)
		if err == nil && s.Key != "" {
			err = b.Verify(s.Key)
		}
		switch {
		case err != nil:
			return nil, err
		case slices.ContainsFunc(opened, func(other *Bundle) bool { return bytes.Equal(other.packed, b.packed) }):
		case slices.ContainsFunc(opened, func(other *Bundle) bool { return other.ref.Name() == b.ref.Name() }):
			return nil, b.blame(errors.New("two versions of this bundle are named; keep one"))
		default:
			opened = append(opened, b)
		}
	}
	return opened, nil
}

// withBundle leaves out the bundle's copy of what guard ships, which is there for stock OPA.
func (s *Set) withBundle(b *Bundle) (*Set, error) {
	if err := checkFormat(b.files); err != nil {
		return nil, b.blame(err)
	}
	hasShippedRules := false
	own := b.files.Where(func(name string, content []byte) bool {
		isCopy := isRego(name) && s.hasCopyOf(name, content)
		hasShippedRules = hasShippedRules || isCopy && strings.HasPrefix(shippedPackage(content), "rules.")
		return !isCopy
	})
	if hasShippedRules && !holdsRego(own) {
		return s, nil
	}
	return s.withFiles(b.ref.Name(), own)
}

func (s *Set) withFiles(name string, files *archive.Files) (*Set, error) {
	if !holdsRego(files) {
		return nil, fmt.Errorf("%s: it holds no rules", name)
	}
	folder, err := files.FS()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return s.With(name, folder)
}

func holdsRego(files *archive.Files) bool {
	for name := range files.All() {
		if isRego(name) {
			return true
		}
	}
	return false
}

// hasCopyOf is true for a shipped rule's exact text, and for any release's library in a
// folder named guard. Other Rego in those packages goes on to be refused.
func (s *Set) hasCopyOf(name string, source []byte) bool {
	pkg := shippedPackage(source)
	inLibraryFolder := slices.Contains(strings.Split(path.Dir(name), "/"), libraryFolder)
	if inLibraryFolder && (pkg == entryPackage || strings.HasPrefix(pkg, "guard.internal.")) {
		return true
	}
	return slices.ContainsFunc(s.modules, func(m *module) bool {
		return m.pkg == pkg && (bytes.Equal(m.source, source) || inLibraryFolder && !strings.HasPrefix(pkg, "rules."))
	})
}
