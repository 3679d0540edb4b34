package remote

import (
	"errors"
	"fmt"
	"net/url"
	"strings"

	"github.com/opencontainers/go-digest"
	"oras.land/oras-go/v2/registry"
)

const ociScheme = "oci"

// Reference says where a bundle is. It may hold credentials, which only String leaves out.
type Reference struct {
	// Path is set for a file or folder.
	Path string
	// Pin is the digest that the archive or OCI manifest must have, or "".
	Pin digest.Digest

	url      *url.URL
	artifact registry.Reference
}

// Parse reads a path, an https:// URL or an oci:// reference, each of which may end in @sha256:HEX.
func Parse(text string) (Reference, error) {
	var ref Reference
	if at := strings.LastIndex(text, "@sha256:"); at >= 0 {
		text, ref.Pin = text[:at], digest.Digest(text[at+1:])
	}
	if err := ref.locate(text); err != nil {
		return Reference{}, err
	}
	if ref.Pin != "" && ref.Pin.Validate() != nil {
		ref.Pin = ""
		return Reference{}, fmt.Errorf("%s: a pin is @sha256: and 64 lower-case hexadecimal digits", ref)
	}
	return ref, nil
}

// locate never quotes text that it cannot parse, as it cannot tell which part is a password.
func (r *Reference) locate(text string) (err error) {
	if text == "" {
		return errors.New("the name of a bundle is empty")
	}
	if !strings.Contains(text, "://") {
		r.Path = text
		return nil
	}
	if r.url, err = url.Parse(text); err != nil || r.url.Host == "" {
		return errors.New("a bundle's URL is not valid; write https://HOST/PATH or oci://HOST/REPOSITORY:TAG")
	}
	switch r.url.Scheme {
	case "https":
	case "http":
		if !isLoopback(r.url) {
			return fmt.Errorf("%s: %w", r, errPlainHTTP)
		}
	case ociScheme:
		if r.url.User != nil {
			return fmt.Errorf("%s: a registry's credentials do not go in the reference; run: docker login %s", r, r.url.Host)
		}
		if r.artifact, err = registry.ParseReference(r.url.Host + r.url.Path); err != nil || r.url.RawQuery != "" {
			return fmt.Errorf("%s: write oci://HOST/REPOSITORY:TAG, with the repository in lower case", r)
		}
	default:
		return fmt.Errorf("%s: a bundle is a file, a folder, an https:// URL or an oci:// reference", r)
	}
	return nil
}

// Name is the location without scheme, credentials or pin.
func (r Reference) Name() string {
	if r.url == nil {
		return r.Path
	}
	return r.url.Host + r.url.EscapedPath()
}

// String is the reference without its user, password and query.
func (r Reference) String() string {
	text := r.Name()
	if r.url != nil {
		text = r.url.Scheme + "://" + text
	}
	if r.Pin != "" {
		text += "@" + r.Pin.String()
	}
	return text
}

func (r Reference) inRegistry() bool { return r.url != nil && r.url.Scheme == ociScheme }

// Check returns an error if the reference is pinned to other content.
func (r Reference) Check(content []byte) error { return checkDigest(content, r.Pin) }

func checkDigest(content []byte, wanted digest.Digest) error {
	if found := digest.FromBytes(content); wanted != "" && found != wanted {
		return fmt.Errorf("its content has the digest %s, not the one that was asked for", found)
	}
	return nil
}
