package remote

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/moby/sys/atomicwriter"
	"github.com/opencontainers/go-digest"

	"github.com/guard/guard/bundles/internal/archive"
)

// cached returns the content with a digest, from the cache if a sound copy is there.
// With no digest it always downloads, so that an outage never stands old rules in for new.
func (c *Client) cached(wanted digest.Digest, download func() ([]byte, error)) ([]byte, error) {
	var damage error
	if wanted != "" {
		if content, err := c.readCache(wanted); err == nil {
			if checkDigest(content, wanted) == nil {
				return content, nil
			}
			damage = errors.New("its copy in the cache is damaged")
		}
	}
	content, err := download()
	if err == nil {
		err = checkDigest(content, wanted)
	}
	switch {
	case err != nil && damage != nil:
		return nil, fmt.Errorf("%w, and %w", damage, err)
	case err != nil:
		return nil, err
	}
	if err := c.writeCache(content); err != nil && c.MustCache {
		return nil, fmt.Errorf("cannot keep it in the cache: %w", err)
	}
	return content, nil
}

func (c *Client) cachePath(sum digest.Digest) (string, error) {
	folder := cmp.Or(c.Cache, os.Getenv("GUARD_CACHE"))
	if folder == "" {
		shared, err := os.UserCacheDir()
		if err != nil {
			return "", fmt.Errorf("%w; set GUARD_CACHE to a folder", err)
		}
		folder = filepath.Join(shared, "guard")
	}
	return filepath.Join(folder, "bundles", sum.Algorithm().String(), sum.Encoded()), nil
}

func (c *Client) readCache(sum digest.Digest) ([]byte, error) {
	name, err := c.cachePath(sum)
	if err != nil {
		return nil, err
	}
	return archive.ReadFile(name)
}

func (c *Client) writeCache(content []byte) error {
	name, err := c.cachePath(digest.FromBytes(content))
	if err == nil {
		err = os.MkdirAll(filepath.Dir(name), 0o755)
	}
	if err != nil {
		return err
	}
	return atomicwriter.WriteFile(name, content, 0o644)
}
