package saved

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"time"
)

const (
	lockFile = ".terraform.lock.hcl"
	maxShown = 256 << 20
	// maxComplaint is as much of standard error as is searched for the cause.
	maxComplaint = 64 << 10
)

// errorTitle finds the headline of a diagnostic. What follows it may quote source.
var errorTitle = regexp.MustCompile(`(?m)^Error: ([\w ,.:/-]{1,100})`)

// Refusal says why a saved plan cannot be shown, and how to do it by hand.
func (p *Plan) Refusal(cause string) error {
	name := p.name
	if name == "-" {
		name = "tfplan"
	}
	return fmt.Errorf("%s: saved plan, and %s; run: %s show -json %s > plan.json", p.name, cause, p.tools()[0], name)
}

// tools returns the programs to try, the one that seems to have made the plan first.
func (p *Plan) tools() []string {
	if lock := p.config[lockFile]; bytes.Contains(lock, []byte("registry.opentofu.org")) || bytes.Contains(lock, []byte("tofu init")) {
		return []string{"tofu", "terraform"}
	}
	return []string{"terraform", "tofu"}
}

// Initialised returns the first of the folders in which `terraform init` has run.
// Where no provider is needed that leaves no trace, and the first folder will do.
func (p *Plan) Initialised(folders ...string) (string, bool) {
	for _, folder := range folders {
		data := cmp.Or(os.Getenv("TF_DATA_DIR"), ".terraform")
		if !filepath.IsAbs(data) {
			data = path.Join(folder, data)
		}
		if info, err := os.Stat(data); err == nil && info.IsDir() {
			return folder, true
		}
	}
	lock, hasLock := p.config[lockFile]
	return folders[0], hasLock && !bytes.Contains(lock, []byte("provider \""))
}

// Show returns the plan as JSON, by running Terraform or OpenTofu in an initialised folder.
func (p *Plan) Show(ctx context.Context, folder string) ([]byte, error) {
	// The file may have changed since it was read and hashed, so the tool gets a copy.
	private, err := os.MkdirTemp("", "guard-")
	if err != nil {
		return nil, p.Refusal("no temporary folder could be made")
	}
	defer os.RemoveAll(private)
	copied, err := filepath.Abs(filepath.Join(private, "tfplan"))
	if err != nil || os.WriteFile(copied, p.data, 0o600) != nil {
		return nil, p.Refusal("no temporary file could be written")
	}
	cause := ""
	for _, tool := range p.tools() {
		shown, err := run(ctx, tool, folder, copied)
		switch {
		case err == nil:
			return shown, nil
		case ctx.Err() != nil:
			return nil, ctx.Err()
		case cause == "" && !errors.Is(err, exec.ErrNotFound):
			cause = fmt.Sprintf("`%s show` failed (%v)", tool, err)
		}
	}
	return nil, p.Refusal(cmp.Or(cause, "neither terraform nor tofu is on the PATH"))
}

func run(ctx context.Context, tool, folder, file string) ([]byte, error) {
	command := exec.CommandContext(ctx, tool, "show", "-json", file)
	output, complaint := &capped{room: maxShown}, &capped{room: maxComplaint}
	command.Dir, command.Stdout, command.Stderr = folder, output, complaint
	// Checking a plan is no reason to call home, and extra arguments could change what is shown.
	command.Env = append(command.Environ(), "CHECKPOINT_DISABLE=1", "TF_CLI_ARGS=", "TF_CLI_ARGS_show=-no-color")
	command.WaitDelay = time.Second
	err := command.Run()
	if output.room < 0 {
		return nil, fmt.Errorf("its output is larger than the limit of %d MiB", maxShown>>20)
	}
	if title := errorTitle.FindSubmatch(complaint.kept); err != nil && title != nil {
		return nil, errors.New(string(bytes.TrimSpace(title[1])))
	}
	return output.kept, err
}

// capped keeps what is written to it until there is no room.
type capped struct {
	kept []byte
	room int
}

func (c *capped) Write(data []byte) (int, error) {
	if c.room -= len(data); c.room >= 0 {
		c.kept = append(c.kept, data...)
	}
	return len(data), nil
}
