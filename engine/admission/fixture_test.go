package admission

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/guard/guard/bundles"
	"github.com/guard/guard/engine/admission/internal/access"
	"github.com/guard/guard/engine/config"
)

const workerArgument = "work"

func TestMain(m *testing.M) {
	if os.Args[len(os.Args)-1] == workerArgument {
		if Work(os.Stdin, os.Stdout) != nil {
			os.Exit(1)
		}
		return
	}
	m.Run()
}

// newWorker ends at a data race, which would otherwise go unseen in another process.
func newWorker() *exec.Cmd {
	command := exec.Command(os.Args[0], workerArgument)
	command.Env = []string{"GORACE=halt_on_error=1"}
	return command
}

const (
	sound  = "Resources:\n  Net:\n    Type: AWS::EC2::Subnet\n    Properties: {VpcId: vpc-1, CidrBlock: 10.0.0.0/24}\n"
	faulty = "Resources:\n  Net:\n    Type: AWS::EC2::Subnet\n    Properties: {VpcId: vpc-1, CidrBlock: 10.0.0.0/30}\n"

	// organisation is strict only in production, and not for the sandbox team or below legacy.
	organisation = `
fail_on: never
waivers: [{rule: "vpc/*", resource: "*", reason: Old, paths: [legacy/**]}]
environments:
  development: {}
  production: {fail_on: error}
teams:
  payments: {paths: [payments/**]}
  sandbox: {paths: [sandbox/**], fail_on: never}
`
)

// The secret of each token is its name.
var tokens = fmt.Sprintf(`version: 1
tokens:
  - {name: deploy, sha256: %q, team: payments, environments: [production]}
  - {name: either, sha256: %q, team: payments, environments: [development, production]}
  - {name: sandbox, sha256: %q, team: sandbox, environments: [production]}
`, access.Hash("deploy"), access.Hash("either"), access.Hash("sandbox"))

// teamRule is a rule that fails an input when the condition holds.
func teamRule(name, condition string) string {
	return fmt.Sprintf(`# METADATA
# title: A team's rule
# custom: {severity: error, types: ["*"], remedy: Change it.}
package rules.acme.%s

import data.guard

deny contains guard.finding("it is wrong", []) if {
	%s
}
`, name, condition)
}

// transcript is a log that a test can read while it is written.
type transcript struct {
	lock     sync.Mutex
	text     strings.Builder
	isBroken bool
}

func (l *transcript) Write(line []byte) (int, error) {
	l.lock.Lock()
	defer l.lock.Unlock()
	if l.isBroken {
		return 0, errors.New("the disk is full")
	}
	return l.text.Write(line)
}

func (l *transcript) String() string {
	l.lock.Lock()
	defer l.lock.Unlock()
	return l.text.String()
}

// fixture is a service with its files.
type fixture struct {
	t              *testing.T
	dir, url       string
	options        Options
	client         *http.Client
	log, decisions transcript
	reload         chan os.Signal
	// stop begins the shutdown, and ended waits for what Serve returns.
	stop  context.CancelFunc
	ended func() error
}

func newFixture(t *testing.T, files map[string]string) *fixture {
	t.Helper()
	f := &fixture{t: t, dir: t.TempDir(), reload: make(chan os.Signal), client: &http.Client{Transport: new(http.Transport)}}
	f.options = Options{
		Listen: "127.0.0.1:0", Load: f.load, Worker: newWorker,
		Reload: f.reload, Workers: 1, MaxRequests: 16, MaxUpload: 1 << 20, WorkerMemory: 2 << 30, Timeout: 2 * time.Minute,
		Decisions: &f.decisions, Log: slog.New(slog.NewTextHandler(&f.log, nil)),
	}
	for name, text := range files {
		if saved := f.save(name, text); name == "service.yaml" {
			f.options.ServiceFile = saved
		}
	}
	return f
}

func (f *fixture) save(name, text string) string {
	f.t.Helper()
	name = filepath.Join(f.dir, name)
	must(f.t, errors.Join(os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, []byte(text), 0o600)))
	return name
}

func (f *fixture) load(context.Context) (*Policy, error) {
	files, err := config.Load(config.Sources{Dir: f.dir, Discover: true})
	if err != nil {
		return nil, err
	}
	policy := new(Policy)
	for _, name := range files.Files() {
		policy.Files = append(policy.Files, filepath.Join(f.dir, name))
	}
	if policy.Rules, err = bundles.Builtin(); err == nil && len(files.Policies()) > 0 {
		policy.Rules, err = policy.Rules.With("rules", os.DirFS(filepath.Join(f.dir, "rules")))
	}
	if err == nil {
		policy.Resolver, err = files.Resolve(policy.Rules)
	}
	return policy, err
}

func (f *fixture) start() *fixture {
	f.t.Helper()
	var ctx context.Context
	ctx, f.stop = context.WithCancel(f.t.Context())
	ended := make(chan error, 1)
	go func() { ended <- Serve(ctx, f.options) }()
	f.ended = sync.OnceValue(func() error { return <-ended })
	f.t.Cleanup(func() {
		f.client.CloseIdleConnections()
		must(f.t, f.ended())
	})
	f.await("the service to start", func() bool { return len(ended) > 0 || strings.Contains(f.log.String(), "url=") })
	if len(ended) > 0 {
		f.t.FailNow()
	}
	f.url = regexp.MustCompile(`url=(\S+)`).FindStringSubmatch(f.log.String())[1]
	return f
}

func (f *fixture) await(what string, isDone func() bool) {
	f.t.Helper()
	for deadline := time.Now().Add(3 * time.Minute); !isDone(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			f.t.Fatalf("waited in vain for %s; the log:\n%s", what, &f.log)
		}
	}
}

func (f *fixture) get(path string) (status int, text string) {
	f.t.Helper()
	response, err := f.client.Get(f.url + path)
	must(f.t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	must(f.t, err)
	return response.StatusCode, string(body)
}

func (f *fixture) metric(series string) int {
	f.t.Helper()
	_, page := f.get("/metrics")
	_, rest, isThere := strings.Cut(page, "\n"+series+" ")
	value, err := strconv.Atoi(strings.SplitN(rest, "\n", 2)[0])
	if !isThere || err != nil {
		f.t.Fatalf("no %s in\n%s", series, page)
	}
	return value
}

// reloadWith reloads, and waits for a reload with this result.
func (f *fixture) reloadWith(result string) {
	f.t.Helper()
	series := `guard_reloads_total{result="` + result + `"}`
	before := f.metric(series)
	f.reload <- syscall.SIGHUP
	f.await(series, func() bool { return f.metric(series) > before })
}

type reply struct {
	Answer
	status int
	text   string
}

// send may be called from any goroutine. Headers are names and values in turn.
func (f *fixture) send(path string, body io.Reader, headers ...string) *reply {
	f.t.Helper()
	got := new(reply)
	request, _ := http.NewRequest(http.MethodPost, f.url+path, body)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response, err := f.client.Do(request)
	if err != nil {
		f.t.Errorf("%s: %v", path, err)
		return got
	}
	defer response.Body.Close()
	var text bytes.Buffer
	if err := json.NewDecoder(io.TeeReader(response.Body, &text)).Decode(&got.Answer); err != nil {
		f.t.Errorf("%s: %v in %s", path, err, &text)
	}
	got.status, got.text = response.StatusCode, text.String()
	return got
}

func (f *fixture) check(token, query, body string, headers ...string) *reply {
	f.t.Helper()
	if token != "" {
		headers = append(headers, "Authorization", "Bearer "+token)
	}
	return f.send("/v1/check?"+query, strings.NewReader(body), headers...)
}

const (
	passes = `"passed":true`
	fails  = `"passed":false`
)

func (r *reply) expect(t *testing.T, status int, part string) *reply {
	t.Helper()
	if r.status != status || !strings.Contains(r.text, part) || r.Passed && status != http.StatusOK {
		t.Errorf("status %d, want %d and %s in\n%s", r.status, status, part, r.text)
	}
	return r
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
