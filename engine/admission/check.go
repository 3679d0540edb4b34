package admission

import (
	"encoding/json"
	"io"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/guard/guard/engine"
	"github.com/guard/guard/engine/admission/internal/access"
	"github.com/guard/guard/engine/admission/internal/capacity"
	"github.com/guard/guard/engine/admission/internal/refusal"
	"github.com/guard/guard/engine/admission/internal/upload"
	"github.com/guard/guard/engine/attest"
	"github.com/guard/guard/internal/plainjson"
)

// Answer is the service's reply: the JSON report, with a signed verdict when it has a key.
type Answer struct {
	engine.Result
	Attestation json.RawMessage `json:"attestation,omitempty"`
}

func (s *service) answerCheck(w http.ResponseWriter, r *http.Request) {
	c := &check{service: s, request: r, decision: newDecision(w, r), isUnread: true}
	// The place is kept until the answer is written, as that too is held in memory.
	defer c.leave()
	result, err := c.run()
	c.decision.Attested = c.attestation != nil
	recorded, status := s.record(c.decision, result, err)
	answer := &Answer{Result: *recorded}
	if recorded == result {
		answer.Attestation = c.attestation
	}
	if status == http.StatusUnauthorized {
		w.Header().Set("WWW-Authenticate", "Bearer")
	}
	if c.isUnread {
		c.discardBody()
	}
	s.reply(w, r, status, answer)
}

// check is one request to /v1/check.
type check struct {
	*service
	request     *http.Request
	decision    *decision
	place       *capacity.Place
	isUnread    bool
	attestation []byte
}

func (c *check) leave() {
	if c.place != nil {
		c.place.Leave()
		c.place = nil
	}
}

// discardBody lets a caller that sends before it listens hear the refusal, and not a broken connection.
func (c *check) discardBody() {
	c.leave()
	if most := 4 * c.MaxUpload; c.request.Header.Get("Expect") == "" && c.request.ContentLength <= most {
		_, _ = io.CopyN(io.Discard, c.request.Body, most) // The refusal stands whatever happens.
	}
}

func (c *check) run() (*engine.Result, error) {
	held, release := c.hold()
	defer release()
	options, err := c.authorize(held.access)
	if err != nil {
		return nil, err
	}
	settings, err := held.settingsForWorkers(options.Team, options.Environment)
	if err != nil {
		return nil, err
	}
	c.decision.Team, c.decision.Environment = settings.Team, settings.Environment
	body, err := c.readBody(held.access.Share(settings.Team))
	if err != nil {
		return nil, err
	}
	c.isUnread, c.decision.Verdict = false, unchecked
	result, failure := held.workers.Check(c.request.Context(), body, options, settings)
	if result != nil && held.key != nil {
		run := attest.Run{Time: time.Now(), GuardVersion: c.Version, Region: options.Region, Params: options.Params, SavedPlans: options.SavedPlanDigests()}
		if c.attestation, err = attest.Sign(c.request.Context(), held.key, result, run); err != nil {
			return nil, err
		}
	}
	return result, failure
}

// authorize returns the request's options, with the team and environment that its token grants.
func (c *check) authorize(callers *access.File) (*upload.Options, error) {
	if len(callers.Tokens) == 0 {
		// Loopback is all that guards the service then, and a web page can reach it.
		if c.request.Header.Get("Origin") != "" {
			return nil, refusal.New(http.StatusForbidden, "a service without tokens does not answer web pages")
		}
		return upload.OptionsOf(c.request)
	}
	token, err := callers.Bearer(c.request.Header.Get("Authorization"))
	if err != nil {
		return nil, err
	}
	c.decision.Token = token.Name
	options, err := upload.OptionsOf(c.request)
	if err != nil {
		return nil, err
	}
	options.Environment, err = token.Grant(options.Team, options.Environment)
	options.Team = token.Team
	return options, err
}

func (c *check) readBody(share string) (body []byte, err error) {
	switch encoding := c.request.Header.Get("Content-Encoding"); encoding {
	case "", "identity", "gzip", "x-gzip":
	default:
		return nil, refusal.New(http.StatusUnsupportedMediaType, "cannot read the encoding %.40q; use gzip, or none", encoding)
	}
	// A form's other parts would pass for the lines that a CI wrapper prints around a plan.
	if strings.HasPrefix(strings.ToLower(c.request.Header.Get("Content-Type")), "multipart/") {
		return nil, refusal.New(http.StatusUnsupportedMediaType, "cannot read a form; send the file or an archive as the body, as curl --data-binary does")
	}
	if c.place, err = c.capacity.Take(share); err != nil {
		return nil, err
	}
	return c.place.ReadAll(c.request.Body, c.request.ContentLength)
}

func (s *service) reply(w http.ResponseWriter, r *http.Request, status int, body any) {
	s.metrics.requests(1, strings.TrimPrefix(r.Pattern, "POST "), strconv.Itoa(status))
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	if status == http.StatusTooManyRequests {
		w.Header().Set("Retry-After", "1")
	}
	if s.draining.Load() {
		w.Header().Set("Connection", "close")
	}
	w.WriteHeader(status)
	_ = plainjson.Write(w, body) // The caller may have left.
}
