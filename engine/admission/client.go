package admission

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/cenkalti/backoff/v5"

	"github.com/guard/guard/engine/admission/internal/access"
	"github.com/guard/guard/engine/admission/internal/upload"
	"github.com/guard/guard/inputs"
)

const (
	// busyPatience is how long a client keeps trying a service that is busy.
	busyPatience   = time.Minute
	attemptTimeout = 5 * time.Minute
	maxAnswer      = 512 << 20
)

// Client has a service check files from this machine.
type Client struct {
	// URL is the service's. It must be https, unless it is on loopback.
	URL   string
	Token string
	// Team and Environment may be left to the token.
	Team, Environment string
	// Transport may be nil.
	Transport http.RoundTripper
}

// Check reads the inputs as inputs.Load does from the disk, and sends only the files that went
// into them. What could not be checked is in the answer's Errors. An error means that there is no report.
func (c *Client) Check(ctx context.Context, paths []string, options inputs.Options) (*Answer, error) {
	address, err := url.Parse(c.URL)
	if err != nil || !access.IsPrivate(address) || address.RawQuery != "" {
		return nil, errors.New("the service's URL must be https://HOST[:PORT], without a password or query; http:// is only for loopback")
	}
	parcel, err := upload.Pack(ctx, paths, options)
	if err != nil {
		return nil, err
	}
	unread := resultOf(parcel.Unread)
	if parcel.Body == nil {
		return &Answer{Result: *unread}, nil
	}
	parcel.Options.Team, parcel.Options.Environment = c.Team, c.Environment
	answer, err := backoff.Retry(ctx, func() (*Answer, error) { return c.send(ctx, address, parcel) }, backoff.WithMaxElapsedTime(busyPatience))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", address, err)
	}
	if parcel.Unread != nil {
		// The service's verdict was on only a part.
		answer.Passed, answer.Attestation = false, nil
		answer.Errors = slices.DeleteFunc(answer.Errors, func(problem string) bool { return slices.Contains(unread.Errors, problem) })
		answer.Errors = append(answer.Errors, unread.Errors...)
	}
	return answer, nil
}

func (c *Client) send(ctx context.Context, address *url.URL, parcel *upload.Parcel) (*Answer, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, address.JoinPath("v1/check").String(), bytes.NewReader(parcel.Body))
	if err != nil {
		return nil, backoff.Permanent(err)
	}
	parcel.Options.AddTo(request)
	request.Header.Set("Content-Type", "application/gzip")
	// A refusal would otherwise be lost in the broken upload of a large body.
	request.Header.Set("Expect", "100-continue")
	if c.Token != "" {
		request.Header.Set("Authorization", "Bearer "+c.Token)
	}
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	response, err := (&http.Client{Transport: c.Transport, CheckRedirect: stay, Timeout: attemptTimeout}).Do(request)
	if err != nil {
		return nil, backoff.Permanent(fmt.Errorf("cannot reach the service: %w", cmp.Or(errors.Unwrap(err), err)))
	}
	defer response.Body.Close()
	answer, err := readAnswer(response, parcel)
	if response.StatusCode == http.StatusTooManyRequests || response.StatusCode == http.StatusServiceUnavailable {
		return nil, err
	}
	return answer, backoff.Permanent(err)
}

func readAnswer(response *http.Response, parcel *upload.Parcel) (*Answer, error) {
	answer := new(Answer)
	if err := json.NewDecoder(io.LimitReader(response.Body, maxAnswer)).Decode(answer); err != nil || answer.Version != resultOf(nil).Version {
		return nil, fmt.Errorf("the answer, with status %d, is not a report that this guard can read", response.StatusCode)
	}
	checked := map[string]string{}
	for i := range answer.Inputs {
		checked[answer.Inputs[i].Path] = answer.Inputs[i].SHA256
	}
	switch status := response.StatusCode; {
	case status == http.StatusOK && maps.Equal(checked, parcel.Digests):
		return answer, nil
	case status == http.StatusOK:
		return nil, errors.New("the service checked other inputs than were sent; does it run another version of guard?")
	case (status == http.StatusUnprocessableEntity || status == http.StatusInternalServerError) && !answer.Passed && len(answer.Errors) > 0:
		return answer, nil
	}
	return nil, fmt.Errorf("refused with status %d: %s", response.StatusCode, strings.Join(answer.Errors, "; "))
}
