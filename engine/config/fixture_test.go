package config_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"github.com/guard/guard/bundles"
	"github.com/guard/guard/engine"
	"github.com/guard/guard/engine/config"
	"github.com/guard/guard/inputs/document"
)

// testRules adds three rules that find every Acme::Thing whose Size is not among maxSizes:
// acme/big (error), acme/bigger (warning) and shop/open (error, opt-in).
var testRules = sync.OnceValue(func() *bundles.Set {
	folder := fstest.MapFS{}
	for pkg, custom := range map[string]string{
		"acme.big": "severity: error", "acme.bigger": "severity: warning", "shop.open": "severity: error, opt_in: true",
	} {
		folder[pkg+".rego"] = &fstest.MapFile{Data: fmt.Appendf(nil, `# METADATA
# title: Test
# custom: {%s, types: ["Acme::Thing"], remedy: Shrink it., params: {maxSizes: [small], limit: 1, anything: null}}
package rules.%s

import data.guard

deny contains guard.finding("too big", [[thing, "Size"]]) if {
	some thing in guard.resources("Acme::Thing")
	not thing.properties.Size in guard.params.maxSizes
}
`, custom, pkg)}
	}
	set, err := bundles.Builtin()
	if err == nil {
		set, err = set.With("extra", folder)
	}
	if err != nil {
		panic(err)
	}
	return set
})

var testEngine = sync.OnceValue(func() *engine.Engine { return engine.New(testRules(), engine.Options{}) })

var today = time.Date(2030, time.March, 31, 23, 59, 0, 0, time.UTC)

// things returns an input with a thing of a known size at each address, or at "web[0]".
func things(path string, addresses ...string) *document.Document {
	if len(addresses) == 0 {
		addresses = []string{"web[0]"}
	}
	doc := &document.Document{Format: "terraform", Path: path, Resources: map[string]*document.Resource{}}
	for _, address := range addresses {
		doc.Resources[address] = &document.Resource{Address: address, Type: "Acme::Thing", Properties: map[string]any{"Size": "large"}}
	}
	return doc
}

func write(t testing.TB, dir, name, text string) {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

// layered writes the texts as 1.yaml, 2.yaml and so on.
func layered(t testing.TB, texts ...string) config.Sources {
	t.Helper()
	sources := config.Sources{Dir: t.TempDir()}
	for i, text := range texts {
		sources.Files = append(sources.Files, fmt.Sprintf("%d.yaml", i+1))
		write(t, sources.Dir, sources.Files[i], text+"\n# the end")
	}
	return sources
}

func resolve(sources config.Sources) (*config.Resolver, error) {
	loaded, err := config.Load(sources)
	if loaded == nil {
		return nil, err
	}
	return loaded.Resolve(testRules())
}

func tryPolicy(sources config.Sources, choices config.Choices) (*config.Policy, error) {
	resolver, err := resolve(sources)
	if err != nil {
		return nil, err
	}
	if choices.Now.IsZero() {
		choices.Now = today
	}
	return resolver.Policy(choices)
}

func policyOf(t testing.TB, sources config.Sources, choices config.Choices) *config.Policy {
	t.Helper()
	policy, err := tryPolicy(sources, choices)
	if err != nil {
		t.Fatal(err)
	}
	return policy
}

func settingsOf(t testing.TB, sources config.Sources, choices config.Choices, input string) *engine.Settings {
	t.Helper()
	settings, err := policyOf(t, sources, choices).For(input)
	if err != nil {
		t.Fatal(err)
	}
	return settings
}

func check(t testing.TB, sources config.Sources, choices config.Choices, docs ...*document.Document) *engine.Result {
	t.Helper()
	result, err := testEngine().Check(t.Context(), docs, policyOf(t, sources, choices))
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// statuses lists what became of a rule's findings, like "web[0]=fail".
func statuses(result *engine.Result, rule string) string {
	var listed []string
	for _, finding := range result.Findings {
		if finding.Rule == rule {
			listed = append(listed, finding.Resource+"="+string(finding.Status))
		}
	}
	return strings.Join(listed, " ")
}

func wantLines(t *testing.T, got []string, want ...string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("got:\n%s\nwant:\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got error %v, want one with %q", err, want)
	}
}
