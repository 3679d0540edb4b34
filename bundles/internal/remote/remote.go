// Package remote moves bundles over HTTPS and through OCI registries, and caches them by digest.
package remote

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/netip"
	"net/url"
	"regexp"
	"strings"
	"time"

	"github.com/opencontainers/go-digest"
	"oras.land/oras-go/v2/registry/remote/retry"

	"github.com/guard/guard/bundles/internal/archive"
)

const (
	requestTimeout = 2 * time.Minute
	maxRedirects   = 10
)

// Client fetches and pushes. The zero value is fine.
type Client struct {
	// Cache is the cache's folder; "" means GUARD_CACHE, or else the user's cache folder.
	Cache string
	// MustCache makes it an error when what was downloaded cannot be kept.
	MustCache bool
	// Transport is nil for http.DefaultTransport.
	Transport http.RoundTripper
}

// Download is an archive, or else the files that conftest pushed.
type Download struct {
	Archive        []byte
	Policies, Data *archive.Files
	// Pin is the digest that pins the reference to it.
	Pin digest.Digest
}

// Fetch reads a URL or a registry's artifact, from the cache as far as digests allow.
func (c *Client) Fetch(ctx context.Context, ref Reference) (*Download, error) {
	if ref.inRegistry() {
		return c.pull(ctx, ref)
	}
	packed, err := c.cached(ref.Pin, func() ([]byte, error) { return c.download(ctx, ref.url) })
	if err != nil {
		return nil, err
	}
	return &Download{Archive: packed, Pin: digest.FromBytes(packed)}, nil
}

func (c *Client) download(ctx context.Context, from *url.URL) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, from.String(), nil)
	if err != nil {
		return nil, withoutURL(err)
	}
	response, err := c.httpClient(from).Do(request)
	if err != nil {
		return nil, withoutURL(err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, statusError(response.StatusCode)
	}
	return archive.ReadAll(response.Body)
}

// statusError leaves out the server's own words, which may repeat the credentials.
func statusError(code int) error {
	return fmt.Errorf("the server answered %d %s", code, http.StatusText(code))
}

// withoutURL drops the URL from a request's error, as a query or a redirect may hold a token.
func withoutURL(err error) error {
	if failed, isURLError := errors.AsType[*url.Error](err); isURLError {
		err = fmt.Errorf("cannot reach it: %w", failed.Err)
	}
	// net/http and oras also quote URLs in the text of their errors.
	if err == nil || !strings.Contains(err.Error(), `"`) {
		return err
	}
	return errors.New(regexp.MustCompile(`"(?:[^"\\]|\\.)*"`).ReplaceAllStringFunc(err.Error(), func(quoted string) string {
		if strings.ContainsAny(quoted, "?@") {
			return "(a URL)"
		}
		return quoted
	}))
}

func (c *Client) httpClient(origin *url.URL) *http.Client {
	return &http.Client{
		Timeout:   requestTimeout,
		Transport: encryptedOnly{next: retry.NewTransport(c.Transport), fromLoopback: isLoopback(origin)},
		CheckRedirect: func(request *http.Request, via []*http.Request) error {
			// It would hand the first URL's query to the next server.
			request.Header.Del("Referer")
			if len(via) >= maxRedirects {
				return errors.New("too many redirects")
			}
			return nil
		},
	}
}

var errPlainHTTP = errors.New("plain HTTP is allowed only on loopback; use https://")

// encryptedOnly holds redirects and a registry's token service to the same rule as a reference.
type encryptedOnly struct {
	next         http.RoundTripper
	fromLoopback bool
}

func (e encryptedOnly) RoundTrip(request *http.Request) (*http.Response, error) {
	if request.URL.Scheme == "https" || e.fromLoopback && isLoopback(request.URL) {
		return e.next.RoundTrip(request)
	}
	if request.Body != nil {
		request.Body.Close()
	}
	return nil, errPlainHTTP
}

func isLoopback(location *url.URL) bool {
	address, err := netip.ParseAddr(location.Hostname())
	return err == nil && address.IsLoopback() || strings.EqualFold(location.Hostname(), "localhost")
}
