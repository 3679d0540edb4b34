package bundles_test

import (
	"bytes"
	"crypto"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/rsa"
	"os"
	"testing"

	"github.com/open-policy-agent/opa/v1/bundle"
	"github.com/open-policy-agent/opa/v1/compile"

	"github.com/guard/guard/bundles"
)

// opaBuild is what `opa build --bundle FOLDER --signing-key KEY` runs.
func opaBuild(t *testing.T, folder, key, algorithm string) string {
	t.Helper()
	var packed bytes.Buffer
	err := compile.New().WithAsBundle(true).WithPaths(folder).WithOutput(&packed).
		WithBundleSigningConfig(bundle.NewSigningConfig(key, algorithm, "")).WithBundleVerificationKeyID("default").Build(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return asFile(t, packed.Bytes())
}

func TestSignaturesWorkBothWaysWithOPA(t *testing.T) {
	unsigned := teamBundle(t)
	t.Chdir(onDisk(t, contents(unsigned)))
	for algorithm, key := range map[string]crypto.Signer{
		"RS256": must(rsa.GenerateKey(rand.Reader, 2048)),
		"ES384": must(ecdsa.GenerateKey(elliptic.P384(), rand.Reader)),
		"EdDSA": newEd25519(),
	} {
		t.Run(algorithm, func(t *testing.T) {
			private, public := keyFiles(t, key)
			keys := map[string]*bundle.KeyConfig{"default": {Key: string(must(os.ReadFile(public))), Algorithm: algorithm}}
			_, err := bundle.NewReader(bytes.NewReader(must(unsigned.Sign(private)).Archive())).
				WithBundleVerificationConfig(bundle.NewVerificationConfig(keys, "default", "", nil)).Read()
			if err != nil {
				t.Errorf("OPA refuses our signature: %v", err)
			}
			wantTeamRule(t, bundles.Sources{References: []string{opaBuild(t, ".", private, algorithm)}, Key: public})
		})
	}
}

func TestWithAKeyOnlyWhatItSignedLoads(t *testing.T) {
	private, public := keyFiles(t, newEd25519())
	otherPrivate, _ := keyFiles(t, newEd25519())
	signed := must(teamBundle(t).Sign(private))
	const rule, signature = "rules/acme/anything/rule.rego", ".signatures.json"
	secretSigned := must(bundle.GenerateSignedToken(nil, bundle.NewSigningConfig(public, "HS256", ""), "default"))
	for want, alter := range map[string]func(texts){
		"is not signed":              func(f texts) { delete(f, signature) },
		"rule.rego was changed":      func(f texts) { f[rule] += "\n" },
		"acme/data.yaml was changed": func(f texts) { f["acme/data.yaml"] = "forbidden: Other" },
		".manifest was changed":      func(f texts) { f[".manifest"] = "{}" },
		"more.rego was added":        func(f texts) { f["more.rego"] = "package more" },
		"rule.rego was removed":      func(f texts) { delete(f, rule) },
		"exactly one signature":      func(f texts) { f[signature] = `{"signatures": []}` },
		"another kind of key":        func(f texts) { f[signature] = `{"signatures": ["` + secretSigned + `"]}` },
		"signature is not valid":     func(f texts) { f[signature] = contents(must(signed.Sign(otherPrivate)))[signature] },
	} {
		files := contents(signed)
		alter(files)
		for _, reference := range []string{asFile(t, tarball(files)), onDisk(t, files)} {
			_, err := loadBundles(t, bundles.Sources{References: []string{reference}, Key: public})
			wantRefusal(t, err, want)
		}
	}
	for _, reference := range []string{asFile(t, signed.Archive()), onDisk(t, contents(signed))} {
		wantTeamRule(t, bundles.Sources{References: []string{reference}, Key: public})
	}
}

func TestAFolderSignedUnderItsOwnName(t *testing.T) {
	private, public := keyFiles(t, newEd25519())
	inside := texts{}
	for name, text := range teamFiles() {
		inside["policy/"+name] = text
	}
	// This lists the names as `opa sign --bundle policy` does.
	signed := must(must(bundles.Open(t.Context(), onDisk(t, inside), bundles.Remote{})).Sign(private))
	inside["policy/.signatures.json"] = contents(signed)[".signatures.json"]
	t.Chdir(onDisk(t, inside))
	sources := bundles.Sources{References: []string{"./policy/"}, Key: public}
	wantTeamRule(t, sources)

	must(0, os.Mkdir("policy/policy", 0o755))
	must(0, os.Rename("policy/acme", "policy/policy/acme"))
	_, err := loadBundles(t, sources)
	wantRefusal(t, err, "policy/acme/data.yaml was added")
}

func TestBadKeysAreRefused(t *testing.T) {
	private, public := keyFiles(t, newEd25519())
	unsigned := teamBundle(t)
	for key, want := range map[string]string{
		public:                             "signing takes the private one",
		"missing.pem":                      "cannot read the key",
		asFile(t, []byte("secret")):        "not a PEM key",
		string(must(os.ReadFile(private))): "not as its text",
		asFile(t, []byte("-----BEGIN ENCRYPTED PRIVATE KEY-----\nAAAA\n-----END ENCRYPTED PRIVATE KEY-----\n")): "unencrypted",
	} {
		_, err := unsigned.Sign(key)
		wantRefusal(t, err, want)
	}
}
