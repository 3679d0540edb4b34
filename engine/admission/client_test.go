package admission

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/guard/guard/engine/admission/internal/access"
	"github.com/guard/guard/engine/admission/internal/upload"
	"github.com/guard/guard/inputs"
)

func reportOn(content string) string {
	return fmt.Sprintf(`{"version": 1, "passed": true, "inputs": [{"path": "stack.yaml", "sha256": %q}]}`, access.Hash(content))
}

func TestClientSendsOnlyWhatTheInputNeeds(t *testing.T) {
	t.Chdir(newFixture(t, map[string]string{"stack.yaml": nesting("inner.yaml"), "inner.yaml": sound, "secrets.yaml": "key: hunter2"}).dir)
	var calls atomic.Int64
	service := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		if calls.Add(1) == 1 {
			w.WriteHeader(http.StatusTooManyRequests)
			return
		}
		_, options, _ := upload.Unpack(body, new(upload.Options), 1<<20)
		if names, _ := fs.Glob(options.FS, "*"); !slices.Equal(names, []string{"inner.yaml", "stack.yaml"}) || strings.Contains(r.RequestURI, "hunter2") {
			t.Errorf("sent %s to %s", names, r.RequestURI)
		}
		_, _ = io.WriteString(w, reportOn(nesting("inner.yaml")))
	}))
	defer service.Close()
	answer, err := (&Client{URL: service.URL}).Check(t.Context(), []string{"."}, inputs.Options{Params: map[string]string{"Key": "hunter2"}})
	if err != nil || !answer.Passed {
		t.Errorf("got %+v, %v", answer, err)
	}
}

type offline struct{}

func (offline) RoundTrip(*http.Request) (*http.Response, error) { return nil, errors.ErrUnsupported }

func TestClientTrustsNoStrayAnswer(t *testing.T) {
	t.Chdir(newFixture(t, map[string]string{"stack.yaml": sound}).dir)
	refuses := func(client *Client, want string) {
		t.Helper()
		if answer, err := client.Check(t.Context(), []string{"stack.yaml"}, inputs.Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %+v and %v, want %s", answer, err, want)
		}
	}
	for _, c := range []struct {
		status     int
		body, want string
	}{
		{200, "<html>Sign in</html>", "not a report"},
		{200, `{"passed": true}`, "not a report"},
		{200, reportOn(faulty), "other inputs"},
		{500, reportOn(sound), "status 500"},
		{307, "", "status 307"},
	} {
		service := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Location", "/elsewhere")
			w.WriteHeader(c.status)
			_, _ = io.WriteString(w, c.body)
		}))
		refuses(&Client{URL: service.URL}, c.want)
		service.Close()
	}
	refuses(&Client{URL: "http://guard.test", Transport: offline{}}, "only for loopback")
}
