package main

import "testing"

// TestWhatUsersStoredStillOpens reads files that an earlier guard wrote. They are never
// regenerated: a new version of a format gets a folder of its own.
func TestWhatUsersStoredStillOpens(t *testing.T) {
	t.Chdir("testdata/stored/v1")
	const rules = " --only acme/owner-tag,vpc/cidr-size,security/ec2-ssh-open,graph/dangling-reference"
	expect(t, exitFailed, "3 errors, 1 waived", "check stack.yaml"+rules)
	expect(t, exitPassed, "1 waived, 3 baselined", "check stack.yaml --environment production --baseline baseline.json"+rules)
	expect(t, exitPassed, "Verified", "bundle verify acme.tar.gz --key public.pem")
	expect(t, exitPassed, "Verified",
		"verify --attestation verdict.json --key public.pem --team payments --environment production --param Stage=prod stack.yaml")
}
