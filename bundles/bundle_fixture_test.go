package bundles_test

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"crypto"
	"crypto/ed25519"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/guard/guard/bundles"
)

const anythingRule = `# METADATA
# title: Anything
# custom: {severity: error, types: ["*"], remedy: Remove it.}
package rules.acme.anything

import data.guard

deny contains guard.finding("it is there", []) if input.resources[data.acme.forbidden]
`

// texts are files by name.
type texts map[string]string

func teamFiles() texts {
	return texts{"rules/acme/anything/rule.rego": anythingRule, "acme/data.yaml": "forbidden: Legacy\n"}
}

// must is for steps that set a test up.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func wantRefusal(t *testing.T, err error, part string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), part) {
		t.Errorf("got error %v, want one with %q", err, part)
	}
}

func onDisk(t *testing.T, files texts) string {
	t.Helper()
	folder := t.TempDir()
	for name, text := range files {
		name = filepath.Join(folder, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, []byte(text), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func asFile(t *testing.T, content []byte) string {
	t.Helper()
	return filepath.Join(onDisk(t, texts{"file": string(content)}), "file")
}

func teamBundle(t *testing.T) *bundles.Bundle {
	t.Helper()
	return must(must(bundles.Builtin()).Build(onDisk(t, teamFiles())))
}

func loadBundles(t *testing.T, sources bundles.Sources) (*bundles.Set, error) {
	t.Helper()
	return must(bundles.Builtin()).WithBundles(t.Context(), sources)
}

func wantTeamRule(t *testing.T, sources bundles.Sources) *bundles.Set {
	t.Helper()
	set, err := loadBundles(t, sources)
	if err != nil || set.Rule("acme/anything") == nil {
		t.Fatalf("the rule was not loaded: %v", err)
	}
	return set
}

func keyFiles(t *testing.T, key crypto.Signer) (private, public string) {
	t.Helper()
	return asFile(t, pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: must(x509.MarshalPKCS8PrivateKey(key))})),
		asFile(t, pem.EncodeToMemory(&pem.Block{Type: "PUBLIC KEY", Bytes: must(x509.MarshalPKIXPublicKey(key.Public()))}))
}

func newEd25519() crypto.Signer {
	_, key, _ := ed25519.GenerateKey(nil)
	return key
}

// tarball packs whatever it is given, with the extra entries last.
func tarball(files texts, extra ...tar.Header) []byte {
	var packed bytes.Buffer
	zipper := must(gzip.NewWriterLevel(&packed, gzip.BestSpeed))
	entries := tar.NewWriter(zipper)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		must(0, entries.WriteHeader(&tar.Header{Name: name, Size: int64(len(files[name]))}))
		must(io.WriteString(entries, files[name]))
	}
	for i := range extra {
		must(0, entries.WriteHeader(&extra[i]))
		must(entries.Write(make([]byte, extra[i].Size)))
	}
	must(0, errors.Join(entries.Close(), zipper.Close()))
	return packed.Bytes()
}

func contents(b *bundles.Bundle) texts {
	files := texts{}
	entries := tar.NewReader(must(gzip.NewReader(bytes.NewReader(b.Archive()))))
	for header, err := entries.Next(); err == nil; header, err = entries.Next() {
		files[strings.TrimPrefix(header.Name, "/")] = string(must(io.ReadAll(entries)))
	}
	return files
}
