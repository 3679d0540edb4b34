package main

import (
	"crypto/ed25519"
	"crypto/x509"
	"encoding/pem"
	"strings"
	"testing"
)

const subnetRule = `# METADATA
# title: Subnet
# custom: {severity: error, types: [AWS::EC2::Subnet], remedy: Use the shared one.}
package rules.acme.subnet

import data.guard

deny contains guard.finding("it is a subnet", [[subnet]]) if some subnet in guard.resources("AWS::EC2::Subnet")
`

// inFolderWithBundles has plain.tar.gz, and NAME.tar.gz signed with NAME.pem for org and team.
func inFolderWithBundles(t *testing.T) {
	t.Helper()
	inFolderWith(t, map[string]string{"stack.yaml": soundTemplate, "policy/rule.rego": subnetRule})
	t.Setenv("GUARD_CACHE", t.TempDir())
	t.Setenv("DOCKER_CONFIG", t.TempDir())
	expect(t, exitPassed, "plain.tar.gz@sha256:", "bundle build policy -o plain.tar.gz")
	for _, name := range []string{"org", "team"} {
		_, key, _ := ed25519.GenerateKey(nil)
		encoded, _ := x509.MarshalPKCS8PrivateKey(key)
		save(t, name+".pem", string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: encoded})))
		expect(t, exitPassed, "", "bundle sign plain.tar.gz --key "+name+".pem -o "+name+".tar.gz")
	}
}

func TestAnEarlierKeyHolds(t *testing.T) {
	inFolderWithBundles(t)
	expect(t, exitFailed, "acme/subnet", "check stack.yaml --bundle plain.tar.gz")
	expect(t, exitCouldNotCheck, "not signed", "check stack.yaml --bundle plain.tar.gz --bundle-key org.pem")

	save(t, "org.yaml", "bundles: [deploy, org.tar.gz]\nbundle_key: org.pem")
	const check = "check stack.yaml --config org.yaml "
	expect(t, exitFailed, "acme/subnet", check+"--bundle-key ./org.pem")
	expect(t, exitCouldNotCheck, "not signed", check+"--bundle policy")

	save(t, "org.tar.gz", contentOf(t, "team.tar.gz"))
	expect(t, exitCouldNotCheck, "cannot replace", check+"--bundle-key team.pem")
	expect(t, exitCouldNotCheck, "not valid for org.pem", check+"--bundle-key=")
	for _, later := range []string{"bundle_key: team.pem", `bundle_key: ""`, "bundle_key: null", "bundles: []"} {
		save(t, "guard.yaml", later)
		expect(t, exitCouldNotCheck, "not valid for org.pem", check)
	}
}

func TestAConfiguredFolderMayBeNamedLikeAShippedBundle(t *testing.T) {
	inFolderWith(t, map[string]string{"stack.yaml": soundTemplate, "security/rule.rego": subnetRule, "guard.yaml": "bundles: [./security]"})
	expect(t, exitFailed, "acme/subnet", "check stack.yaml")
}

func TestAPulledBundleLoadsOffline(t *testing.T) {
	inFolderWithBundles(t)
	server := startRegistry(t)
	host := server.Listener.Addr().String()
	tagged := "oci://" + host + "/acme:1"
	pinned := expect(t, exitPassed, tagged+"@sha256:", "bundle push org.tar.gz "+tagged).stdout
	expect(t, exitCouldNotCheck, "not valid for team.pem", "bundle pull --key team.pem "+tagged)
	expect(t, exitPassed, pinned, "bundle pull --key org.pem -o pulled.tar.gz "+tagged)
	expect(t, exitPassed, "Verified", "bundle verify pulled.tar.gz --key org.pem")
	server.Close()
	expect(t, exitFailed, "acme/subnet", "check stack.yaml --bundle-key org.pem --bundle "+pinned)

	// The cache is by digest, so this needs no server either.
	_, pin, _ := strings.Cut(expect(t, exitPassed, "", "bundle verify org.tar.gz --key org.pem").stdout, "@")
	save(t, "guard.yaml", "bundles:\n  - https://ci:hunter2@"+host+"/acme.tar.gz?token=hunter2@"+pin)
	for _, command := range []string{"config show", "rules --format json"} {
		if got := expect(t, exitPassed, host+"/acme.tar.gz", command); strings.Contains(got.stdout+got.stderr, "hunter2") {
			t.Errorf("%s printed the password", command)
		}
	}
}
