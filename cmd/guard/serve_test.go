package main

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"
)

// startService runs guard serve until the test ends, and returns its URL.
func startService(t *testing.T, args string) string {
	t.Helper()
	ctx, stop := context.WithCancel(t.Context())
	log, logWriter := io.Pipe()
	status := make(chan int, 1)
	go func() {
		defer logWriter.Close()
		status <- run(ctx, strings.Fields("serve --listen 127.0.0.1:0 --reload-every 0 --workers 1 "+args), nil, io.Discard, logWriter)
	}()
	t.Cleanup(func() {
		if stop(); <-status != exitPassed {
			t.Error("the service did not stop cleanly")
		}
	})
	var said []string
	for lines := bufio.NewScanner(log); lines.Scan(); {
		if _, url, isListening := strings.Cut(lines.Text(), "url="); isListening {
			go func() { _, _ = io.Copy(io.Discard, log) }()
			return url
		}
		said = append(said, lines.Text())
	}
	t.Fatalf("the service did not start: %s", said)
	return ""
}

func expectSameOnServer(t *testing.T, url, stdin string, args ...string) {
	t.Helper()
	local := runWithInput(t, stdin, append([]string{"check"}, args...)...)
	remote := runWithInput(t, stdin, append([]string{"check", "--server", url}, args...)...)
	if remote != local {
		t.Errorf("guard check %s gives\n%+v\nand with --server\n%+v", args, local, remote)
	}
}

func TestServerAgreesOnEveryCase(t *testing.T) {
	files, _ := filepath.Glob("testdata/cases/*/*/case.json")
	url := startService(t, "")
	for _, file := range files {
		t.Run(filepath.Base(filepath.Dir(file)), func(t *testing.T) {
			var c endToEndCase
			if err := json.Unmarshal([]byte(contentOf(t, file)), &c); err != nil {
				t.Fatal(err)
			}
			t.Chdir(filepath.Dir(file))
			if slices.Contains(c.Args, "tfplan") {
				expect(t, exitCouldNotCheck, "run: terraform show -json", "check tfplan --server "+url)
				return
			}
			stdin := ""
			if c.Stdin != "" {
				stdin = contentOf(t, c.Stdin)
			}
			url, args := url, slices.Concat(c.Args, []string{"--format", "json"})
			// Both sides find a guard.yaml by themselves.
			if at := slices.Index(args, "--config"); at >= 0 {
				url, args = startService(t, ""), slices.Delete(args, at, at+2)
			}
			expectSameOnServer(t, url, stdin, args...)
		})
	}
}

const nestingTemplate = `Parameters:
  Key: {Type: String, NoEcho: true}
Resources:
  Inner:
    Type: AWS::CloudFormation::Stack
    Properties: {TemplateURL: ../shared/inner.yaml}
`

func TestServerKeepsTheUsersPaths(t *testing.T) {
	inFolderWith(t, map[string]string{
		".git/HEAD": "", "app/stack.yaml": nestingTemplate, "shared/inner.yaml": "\uFEFF" + faultyTemplate,
		"app/params.json": `{"Key": "k"}`, "other/broken.yaml": "Resources: [",
	})
	top, _ := os.Getwd()
	url := startService(t, "")
	for _, line := range []string{"", "app", "app/stack.yaml other/broken.yaml missing.yaml", "missing.yaml", "./app/ --format sarif"} {
		expectSameOnServer(t, url, "", strings.Fields(line)...)
	}
	expectSameOnServer(t, url, "\uFEFF"+faultyTemplate, "-", "shared")
	t.Chdir("app")
	for _, line := range []string{"stack.yaml --param-file params.json", "..", "../shared", top + "/shared/inner.yaml", top + "/app"} {
		expectSameOnServer(t, url, "", strings.Fields(line+" --format json")...)
	}
}

func TestServersAttestationAdmitsTheUsersFiles(t *testing.T) {
	inFolderWith(t, map[string]string{".git/HEAD": "", "app/stack.yaml": nestingTemplate, "shared/inner.yaml": "\uFEFF" + soundTemplate})
	saveKeyPair(t, "ed25519")
	made := strings.Fields(expect(t, exitPassed, "sha256: ", "token").stdout)
	save(t, "app/token", made[1]+"\n")
	save(t, "service.yaml", fmt.Sprintf("{version: 1, tokens: [{name: ci, sha256: %q, team: pay, environments: [prod]}]}", made[3]))
	check := "check stack.yaml --param Key=k --attest verdict.json --server " + startService(t, "--service service.yaml --key ed25519.pem")
	const verify = "verify --attestation verdict.json --key ../ed25519.pub --team pay --environment prod --param Key=k stack.yaml"
	t.Chdir("app")

	expect(t, exitPassed, "Passed", check+" --token-file token")
	expect(t, exitPassed, "Verified", verify)
	save(t, "../shared/inner.yaml", faultyTemplate)
	expect(t, exitFailed, "has changed", verify)

	save(t, "../shared/inner.yaml", "\uFEFF"+soundTemplate)
	expect(t, exitCouldNotCheck, "needs a token", check)
	expect(t, exitCouldNotCheck, "not an attestation", verify)
	t.Setenv("GUARD_TOKEN", made[1])
	expect(t, exitCouldNotCheck, "missing.yaml", check+" missing.yaml")
	expect(t, exitCouldNotCheck, "not an attestation", verify)
	t.Setenv("GUARD_TEAM", "search")
	expect(t, exitCouldNotCheck, "this token is for team pay", check)
}

func TestDeploymentFitsTheCommand(t *testing.T) {
	var deployment struct {
		Spec struct {
			Template struct {
				Spec struct{ Containers []struct{ Args []string } }
			}
		}
	}
	if err := yaml.Unmarshal([]byte(contentOf(t, "../../examples/service/deployment.yaml")), &deployment); err != nil {
		t.Fatal(err)
	}
	args := deployment.Spec.Template.Spec.Containers[0].Args
	if err := newServeCommand().ParseFlags(args); err != nil || args[0] != "serve" {
		t.Errorf("%s: %v", args, err)
	}
	url := startService(t, "--config ../../examples/service/files/org.yaml --service ../../examples/service/files/service.yaml")
	expect(t, exitCouldNotCheck, "needs a token", "check ../../examples/node-group/plan.json --server "+url)
}

func TestServerMistakes(t *testing.T) {
	inFolderWith(t, map[string]string{"stack.yaml": soundTemplate})
	check := "check stack.yaml --server " + startService(t, "")
	for _, flag := range []string{"--fail-on never", "--only deploy", "--baseline b.json", "--config c.yaml", "--policy rules", "--key k.pem"} {
		expect(t, exitCouldNotCheck, strings.Fields(flag)[0]+" cannot go with --server", check+" "+flag)
	}
	expect(t, exitCouldNotCheck, "started without --key", check+" --attest verdict.json")
	expect(t, exitCouldNotCheck, "overwrite an input", check+" --attest stack.yaml")
	expect(t, exitCouldNotCheck, "needs the service's URL", "check stack.yaml --server=")

	hangsUp, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer hangsUp.Close()
	go func() {
		if connection, err := hangsUp.Accept(); err == nil {
			connection.Close()
		}
	}()
	expect(t, exitCouldNotCheck, "cannot reach the service", "check stack.yaml --server http://"+hangsUp.Addr().String())
	t.Setenv("GUARD_FAIL_ON", "note")
	expect(t, exitCouldNotCheck, "GUARD_FAIL_ON cannot go with --server", check)
}
