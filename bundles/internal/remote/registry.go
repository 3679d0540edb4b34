package remote

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"oras.land/oras-go/v2/errdef"
	orasremote "oras.land/oras-go/v2/registry/remote"
	"oras.land/oras-go/v2/registry/remote/auth"
	"oras.land/oras-go/v2/registry/remote/credentials"
	"oras.land/oras-go/v2/registry/remote/errcode"
)

// session is the requests for one reference.
type session struct {
	*orasremote.Repository
	ref Reference
}

func (c *Client) newSession(ref Reference) *session {
	client := &auth.Client{Client: c.httpClient(ref.url), Cache: auth.NewCache(), Credential: dockerCredential}
	client.SetUserAgent("guard")
	return &session{Repository: &orasremote.Repository{Reference: ref.artifact, Client: client}, ref: ref}
}

// Its cause is left out, as that can quote the file.
var errCredentials = errors.New("cannot read Docker's credentials; check its config.json and credential helper")

// dockerCredential is called only when a registry asks, so a public one needs no Docker setup.
func dockerCredential(ctx context.Context, host string) (auth.Credential, error) {
	store, err := credentials.NewStoreFromDocker(credentials.StoreOptions{})
	if err != nil {
		return auth.EmptyCredential, errCredentials
	}
	credential, err := credentials.Credential(store)(ctx, host)
	if err != nil {
		return auth.EmptyCredential, errCredentials
	}
	return credential, nil
}

// do makes requests. Like Docker, it turns to plain HTTP for a loopback registry that has no TLS.
func (s *session) do(requests func() error) error {
	err := requests()
	if errors.Is(err, http.ErrSchemeMismatch) && isLoopback(s.ref.url) {
		s.PlainHTTP = true
		err = requests()
	}
	refusal, isRefusal := errors.AsType[*errcode.ErrorResponse](err)
	switch {
	case errors.Is(err, errCredentials):
		return errCredentials
	case errors.Is(err, errdef.ErrNotFound):
		return errors.New("the registry does not have it")
	case errors.Is(err, auth.ErrBasicCredentialNotFound),
		isRefusal && (refusal.StatusCode == http.StatusUnauthorized || refusal.StatusCode == http.StatusForbidden):
		return fmt.Errorf("the registry refused access; run: docker login %s", s.ref.url.Host)
	case isRefusal:
		return statusError(refusal.StatusCode)
	}
	return withoutURL(err)
}
