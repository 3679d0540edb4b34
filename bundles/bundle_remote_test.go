package bundles_test

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-containerregistry/pkg/registry"
	oci "github.com/opencontainers/image-spec/specs-go/v1"
	"oras.land/oras-go/v2"
	"oras.land/oras-go/v2/registry/remote"

	"github.com/guard/guard/bundles"
)

// refusingTransport fails a test that was to make no request.
type refusingTransport struct{ t *testing.T }

func (r refusingTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	r.t.Errorf("requested %s", request.URL)
	return nil, errors.New("no request was expected")
}

// onlyTo keeps a test's requests on its own server.
type onlyTo struct {
	t      *testing.T
	server *httptest.Server
}

func (o onlyTo) RoundTrip(request *http.Request) (*http.Response, error) {
	if request.URL.Host != hostOf(o.server) {
		return refusingTransport{o.t}.RoundTrip(request)
	}
	return o.server.Client().Transport.RoundTrip(request)
}

func hostOf(server *httptest.Server) string { return server.Listener.Addr().String() }

// reach gives a test its own cache and an empty Docker configuration.
func reach(t *testing.T, server *httptest.Server) bundles.Remote {
	t.Helper()
	t.Cleanup(server.Close)
	t.Setenv("DOCKER_CONFIG", t.TempDir())
	return bundles.Remote{Cache: t.TempDir(), Transport: onlyTo{t, server}}
}

func newRegistry() http.Handler { return registry.New(registry.Logger(log.New(io.Discard, "", 0))) }

// behindPassword repeats what it was sent when it refuses, as a careless server might.
func behindPassword(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if _, password, _ := r.BasicAuth(); password != "hunter2" {
			w.Header().Set("WWW-Authenticate", `Basic realm="test"`)
			http.Error(w, `{"errors": [{"code": "DENIED", "message": "not `+password+`"}]}`, http.StatusUnauthorized)
			return
		}
		next.ServeHTTP(w, r)
	})
}

func dockerLogin(t *testing.T, host, login string) {
	t.Helper()
	config := fmt.Sprintf(`{"auths": {%q: {"auth": %q}}}`, host, base64.StdEncoding.EncodeToString([]byte(login)))
	t.Setenv("DOCKER_CONFIG", onDisk(t, texts{"config.json": config}))
}

// wantOfflineUse checks a pinned reference against the cache, sound and then damaged.
func wantOfflineUse(t *testing.T, server *httptest.Server, pinned string, via bundles.Remote) {
	t.Helper()
	damage := func() {
		for _, blob := range must(filepath.Glob(filepath.Join(via.Cache, "bundles", "sha256", "*"))) {
			must(0, os.WriteFile(blob, tarball(teamFiles()), 0o644))
		}
	}
	online := bundles.Sources{References: []string{pinned}, Remote: via}
	offline := bundles.Sources{References: []string{pinned}, Remote: bundles.Remote{Cache: via.Cache, Transport: refusingTransport{t}}}
	wantTeamRule(t, offline)
	damage()
	wantTeamRule(t, online)
	wantTeamRule(t, offline)

	server.Close()
	unpinned, _, _ := strings.Cut(pinned, "@sha256:")
	_, err := bundles.Open(t.Context(), unpinned, via)
	wantRefusal(t, err, "cannot reach it")
	damage()
	_, err = loadBundles(t, online)
	wantRefusal(t, err, "copy in the cache is damaged")
}

func TestRegistry(t *testing.T) {
	for name, start := range map[string]func(http.Handler) *httptest.Server{"plain": httptest.NewServer, "TLS": httptest.NewTLSServer} {
		t.Run(name, func(t *testing.T) {
			server := start(behindPassword(newRegistry()))
			via, built := reach(t, server), teamBundle(t)
			dockerLogin(t, hostOf(server), "ci:hunter2")
			tagged := "oci://" + hostOf(server) + "/acme/rules:1"
			pinned := must(built.Push(t.Context(), tagged, via))
			if again := must(built.Push(t.Context(), tagged, via)); again != pinned {
				t.Errorf("pushed as %s, then as %s", pinned, again)
			}
			if pulled := must(bundles.Pull(t.Context(), tagged, via)); pulled.Pinned() != pinned || !bytes.Equal(pulled.Archive(), built.Archive()) {
				t.Errorf("pushed %s, pulled %s", pinned, pulled.Pinned())
			}
			_, err := bundles.Open(t.Context(), tagged+"0", via)
			wantRefusal(t, err, "the registry does not have it")

			// A pin outlasts the moving of its tag.
			must(must(must(bundles.Builtin()).Build("deploy")).Push(t.Context(), tagged, via))
			wantOfflineUse(t, server, pinned, via)
		})
	}
}

func TestRegistryRefusalsHoldNoCredentials(t *testing.T) {
	server := httptest.NewServer(behindPassword(newRegistry()))
	via := reach(t, server)
	for login, want := range map[string]string{"": "docker login", "ci:swordfish": "docker login", "swordfish": "cannot read Docker's credentials"} {
		dockerLogin(t, hostOf(server), login)
		_, err := bundles.Open(t.Context(), "oci://"+hostOf(server)+"/acme:1", via)
		if wantRefusal(t, err, want); strings.Contains(fmt.Sprint(err), "swordfish") {
			t.Errorf("the password is in %v", err)
		}
	}
}

func TestConftestLayers(t *testing.T) {
	server := httptest.NewServer(newRegistry())
	via := reach(t, server)
	repository := must(remote.NewRepository(hostOf(server) + "/acme"))
	repository.PlainHTTP = true
	pull := func(files texts) (*bundles.Bundle, error) {
		var layers []oci.Descriptor
		for name, text := range files {
			kind := "data.layer.v1+json"
			if strings.HasSuffix(name, ".rego") {
				kind = "policy.layer.v1+rego"
			}
			layer := must(oras.PushBytes(t.Context(), repository, "application/vnd.cncf.openpolicyagent."+kind, []byte(text)))
			layer.Annotations = map[string]string{oci.AnnotationTitle: name}
			layers = append(layers, layer)
		}
		manifest := must(oras.PackManifest(t.Context(), repository, oras.PackManifestVersion1_0, "", oras.PackManifestOptions{Layers: layers}))
		must(0, repository.Tag(t.Context(), manifest, "latest"))
		return bundles.Pull(t.Context(), "oci://"+hostOf(server)+"/acme", via)
	}
	for want, files := range map[string]texts{
		"not a path inside":   {"../rule.rego": anythingRule},
		"not a bundle":        {"a.json": "{}"},
		"set by another file": {"rule.rego": anythingRule, "a.json": `{"x": 1}`, "b.yaml": "x: 2"},
	} {
		_, err := pull(files)
		wantRefusal(t, err, want)
	}
	pulled := must(pull(texts{"policy/rule.rego": anythingRule, "policy/ports.json": `{"ports": [22]}`, "policy/acme/names.yaml": "forbidden: Old"}))
	if got := contents(pulled)["data.json"]; got != `{"acme":{"forbidden":"Old"},"ports":[22]}` {
		t.Errorf("the data is %s", got)
	}
	wantOfflineUse(t, server, pulled.Pinned(), via)
}

func TestHTTPS(t *testing.T) {
	packed := teamBundle(t).Archive()
	routes := http.NewServeMux()
	serve := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Referer() != "" {
			t.Errorf("a redirect passed on %s", r.Referer())
		}
		_, _ = w.Write(packed)
	})
	routes.Handle("/open", serve)
	routes.Handle("/private", behindPassword(serve))
	routes.Handle("/moved", http.RedirectHandler("/open", http.StatusFound))
	routes.Handle("/downgrade", http.RedirectHandler("http://rules.invalid/open?token=swordfish", http.StatusFound))
	routes.Handle("/loop", http.RedirectHandler("/loop?token=swordfish", http.StatusFound))
	routes.Handle("/garbled", http.RedirectHandler("https://:port/?token=swordfish", http.StatusFound))
	server := httptest.NewTLSServer(routes)
	via, host := reach(t, server), hostOf(server)

	for reference, want := range map[string]string{
		"https://ci:swordfish@" + host + "/private":            "401 Unauthorized",
		server.URL + "/none?token=swordfish":                   "404 Not Found",
		server.URL + "/downgrade":                              "only on loopback",
		server.URL + "/garbled":                                "Location header",
		server.URL + "/loop":                                   "too many redirects",
		server.URL + "/open@sha256:" + strings.Repeat("0", 64): "not the one that was asked for",
	} {
		_, err := bundles.Open(t.Context(), reference, via)
		if wantRefusal(t, err, want); strings.Contains(fmt.Sprint(err), "swordfish") {
			t.Errorf("the token is in %v", err)
		}
	}
	for _, reference := range []string{"https://ci:hunter2@" + host + "/private", server.URL + "/moved?token=hunter2"} {
		if set := wantTeamRule(t, bundles.Sources{References: []string{reference}, Remote: via}); strings.Contains(set.Rule("acme/anything").Bundle, "hunter2") {
			t.Errorf("the password is in the bundle's name")
		}
	}

	unwritable := bundles.Remote{Cache: asFile(t, nil), Transport: via.Transport}
	wantTeamRule(t, bundles.Sources{References: []string{server.URL + "/open"}, Remote: unwritable})
	_, err := bundles.Pull(t.Context(), server.URL+"/open", unwritable)
	wantRefusal(t, err, "cannot keep it in the cache")
	wantOfflineUse(t, server, must(bundles.Pull(t.Context(), server.URL+"/open", via)).Pinned(), via)
}
