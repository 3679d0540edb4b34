package admission

import (
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"go.yaml.in/yaml/v3"

	"github.com/guard/guard/engine/admission/internal/access"
	"github.com/guard/guard/engine/admission/internal/upload"
	"github.com/guard/guard/inputs"
)

func TestOpenAPIDescribesTheRoutesAndOptions(t *testing.T) {
	var described struct {
		Paths map[string]map[string]struct{ Parameters []struct{ Name, In string } }
	}
	must(t, yaml.Unmarshal([]byte(openAPI), &described))
	var routes, options []string
	for path, operations := range described.Paths {
		for method := range operations {
			routes = append(routes, strings.ToUpper(method)+" "+path)
		}
	}
	for _, parameter := range described.Paths["/v1/check"]["post"].Parameters {
		if parameter.In == "query" {
			options = append(options, parameter.Name)
		}
	}
	slices.Sort(routes)
	slices.Sort(options)
	if served := slices.Sorted(maps.Keys(new(service).routes())); !slices.Equal(routes, served) || !slices.Equal(options, upload.OptionNames()) {
		t.Errorf("described %s and %s, but served %s and %s", routes, options, served, upload.OptionNames())
	}
}

func TestRefusesToStart(t *testing.T) {
	token := func(rest string) string {
		return fmt.Sprintf("version: 1\ntokens:\n  - {name: a, sha256: %q, %s}\n", access.Hash("a"), rest)
	}
	for service, want := range map[string]string{
		"version: 1":                                        "without tokens",
		"tokens: []":                                        "service.yaml:1: this guard needs `version: 1`",
		"version: 1\ntokens: hunter2":                       "service.yaml:2: this key takes another kind",
		"version: 1\ntokenz: []":                            `service.yaml:2: there is no key "tokenz"`,
		token("team: payments"):                             "service.yaml:3: it needs an environment",
		token("environments: [prod]"):                       "it needs a team",
		token("team: paymnts"):                              `no team "paymnts"; did you mean`,
		token("environments: [staging]"):                    `no environment "staging"`,
		"version: 1\ntokens: [{name: a, sha256: hunter2}]":  "never the token itself",
		"version: 1\nrun_task: {}":                          "needs hmac_key_file",
		"version: 1\nrun_task: {hmac_key_file: hunter2}":    "cannot read that file",
		"version: 1\nrun_task: {hosts: [http://tfe.test]}":  "only for loopback",
		"version: 1\nrun_task: {workspaces: [{name: web}]}": "needs an organization",
	} {
		f := newFixture(t, map[string]string{"guard.yaml": organisation, "service.yaml": service})
		f.options.Listen = ":0"
		if err := Serve(t.Context(), f.options); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s: got %v, want %s", service, err, want)
		}
	}
}

func TestTLS(t *testing.T) {
	lender := httptest.NewTLSServer(nil)
	defer lender.Close()
	private, err := x509.MarshalPKCS8PrivateKey(lender.TLS.Certificates[0].PrivateKey)
	must(t, err)
	f := newFixture(t, nil)
	f.options.TLSCertFile = f.save("tls.crt", string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: lender.Certificate().Raw})))
	f.options.TLSKeyFile = f.save("tls.key", string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: private})))
	f.start()

	paths := []string{f.save("stack.yaml", sound)}
	client := &Client{URL: f.url}
	if _, err := client.Check(t.Context(), paths, inputs.Options{}); err == nil || !strings.Contains(err.Error(), "certificate") {
		t.Errorf("with an unknown certificate: %v", err)
	}
	client.Transport = lender.Client().Transport
	if answer, err := client.Check(t.Context(), paths, inputs.Options{}); err != nil || !answer.Passed {
		t.Errorf("got %+v, %v", answer, err)
	}
}

func TestReload(t *testing.T) {
	const withRules = organisation + "policies: [rules]\n"
	f := newFixture(t, map[string]string{"guard.yaml": withRules, "service.yaml": tokens, "rules/a.rego": teamRule("a", "input.resources.Other")}).start()
	f.check("deploy", "", sound).expect(t, 200, passes)

	var clients sync.WaitGroup
	reloaded := make(chan struct{})
	for i := range 3 {
		clients.Go(func() {
			for name := fmt.Sprintf("%d.yaml", i); ; {
				f.check("deploy", "path="+name, faulty).expect(t, 200, `"path":"`+name).expect(t, 200, fails)
				select {
				case <-reloaded:
					return
				case <-time.After(20 * time.Millisecond):
				}
			}
		})
	}
	f.save("rules/a.rego", teamRule("a", "input.resources.Net"))
	f.reloadWith("ok")
	close(reloaded)
	clients.Wait()

	for _, bad := range [][3]string{
		{"rules/a.rego", "package rules.acme.a\ndeny contains", teamRule("a", "input.resources.Net")},
		{"guard.yaml", "fail_on: sometimes", withRules},
		{"service.yaml", "version: 1", tokens},
	} {
		f.save(bad[0], bad[1])
		f.reloadWith("failed")
		f.check("deploy", "", sound).expect(t, 200, `"rule":"acme/a"`)
		f.check("", "", sound).expect(t, 401, fails)
		f.save(bad[0], bad[2])
	}
	must(t, os.Remove(f.save("guard.yaml", "")))
	if f.reloadWith("failed"); f.metric("guard_last_reload_successful") != 0 {
		t.Error("the metrics do not show the failure")
	}

	f.save("guard.yaml", withRules+"rules: {acme/a: {severity: note}}")
	f.save("service.yaml", strings.Replace(tokens, access.Hash("deploy"), access.Hash("rotated"), 1))
	if f.reloadWith("ok"); f.metric("guard_last_reload_successful") != 1 {
		t.Error("the metrics do not show the recovery")
	}
	f.check("deploy", "", sound).expect(t, 401, fails)
	f.check("rotated", "", sound).expect(t, 200, passes)
}

func TestReloadsByItself(t *testing.T) {
	f := newFixture(t, map[string]string{"guard.yaml": "fail_on: never"})
	f.options.ReloadEvery = 200 * time.Millisecond
	f.start().check("", "", faulty).expect(t, 200, passes)
	f.save("guard.yaml", "fail_on: error")
	f.await("the new configuration", func() bool { return !f.check("", "", faulty).Passed })
}

func TestRunawayRules(t *testing.T) {
	const endless = `
	some a in numbers.range(1, 2000)
	some b in numbers.range(1, 2000)
	some c in numbers.range(1, 2000)
	a + b + c < 0`
	f := newFixture(t, map[string]string{
		"guard.yaml":        "policies: [rules]",
		"rules/slow.rego":   teamRule("slow", "input.resources.Slow"+endless),
		"rules/greedy.rego": teamRule("greedy", "input.resources.Greedy\n\tbits.lsh(1, 10000000000) < 0"),
		"rules/broken.rego": teamRule("broken", "1 / (count(input.resources.Broken.type) * 0) > 0"),
	})
	f.options.Workers, f.options.Timeout, f.options.WorkerMemory = 2, 8*time.Second, 1<<30
	f.start()
	// Replacements get the rules that were loaded, not these.
	f.save("rules/slow.rego", "nonsense")
	named := func(name string) string { return strings.Replace(sound, "Net", name, 1) }

	slow := make(chan *reply, 1)
	go func() { slow <- f.check("", "", named("Slow")) }()
	f.await("the slow check to start", func() bool { return f.metric("guard_requests_in_flight") == 1 })
	if f.check("", "", sound).expect(t, 200, passes); len(slow) > 0 {
		t.Error("a sound check had to wait for the runaway")
	}
	(<-slow).expect(t, 500, "deadline of 8s while rule acme/slow was running")
	f.check("", "", named("Greedy")).expect(t, 500, "memory limit of 1024 MiB while rule").expect(t, 500, "acme/greedy")

	f.await("new workers", func() bool {
		return f.metric(`guard_worker_restarts_total{cause="memory"}`) == 1 && f.metric("guard_workers") == 2
	})
	f.check("", "", named("Broken")).expect(t, 500, "rule acme/broken broke")
	f.check("", "", sound).expect(t, 200, passes)
}

func TestBusyThenShutdown(t *testing.T) {
	f := newFixture(t, nil)
	f.options.MaxRequests = 3
	f.start()
	for _, path := range []string{"/healthz", "/readyz", "/openapi.yaml"} {
		if status, _ := f.get(path); status != http.StatusOK {
			t.Errorf("%s: status %d", path, status)
		}
	}
	var callers sync.WaitGroup
	var unsent []*io.PipeWriter
	for range f.options.MaxRequests {
		body, rest := io.Pipe()
		unsent = append(unsent, rest)
		callers.Go(func() { f.send("/v1/check", body).expect(t, 200, passes) })
	}
	f.await("the requests to be accepted", func() bool { return f.metric("guard_requests_in_flight") == len(unsent) })
	f.check("", "", sound).expect(t, 429, "busy")

	f.stop()
	f.await("the shutdown", func() bool { return strings.Contains(f.log.String(), "shutting down") })
	time.Sleep(2 * linger)
	for _, rest := range unsent {
		_, _ = io.WriteString(rest, sound)
		rest.Close()
	}
	callers.Wait()
	must(t, f.ended())
}
