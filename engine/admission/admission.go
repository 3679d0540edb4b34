// Package admission checks plans and templates as an HTTP service, and is that service's client.
// openapi.yaml describes the protocol.
package admission

import (
	"context"
	"io"
	"log/slog"
	"os"
	"os/exec"
	"time"

	"github.com/guard/guard/bundles"
	"github.com/guard/guard/engine/admission/internal/access"
	"github.com/guard/guard/engine/admission/internal/worker"
	"github.com/guard/guard/engine/config"
)

// Options describe a service. Its files may be left out; all else is needed unless it says so.
type Options struct {
	// Listen is a host and port. Beyond loopback, ServiceFile must have tokens.
	Listen string
	// Load reads the rules and their configuration, at the start and for each reload.
	Load func(ctx context.Context) (*Policy, error)
	// Worker returns a new command that calls Work with its standard input and output.
	// It gets no variables but those in its Env.
	Worker func() *exec.Cmd

	// ServiceFile holds the tokens and the run task.
	ServiceFile string
	// SigningKeyFile is the private key that signs attestations.
	SigningKeyFile          string
	TLSCertFile, TLSKeyFile string

	// ReloadEvery is how often all files are read again. Zero means never.
	ReloadEvery time.Duration
	// Reload, which may be nil, asks for a reload now.
	Reload <-chan os.Signal

	// Workers is how many checks run at once, and MaxRequests how many may run or wait.
	Workers, MaxRequests int
	// MaxUpload bounds an upload, packed and unpacked, and WorkerMemory each worker, in bytes.
	MaxUpload, WorkerMemory int64
	// Timeout bounds each of a request's steps: the upload, the wait for a worker, the check, the answer.
	Timeout time.Duration

	// Decisions gets a line of JSON for each request for a verdict.
	Decisions io.Writer
	Log       *slog.Logger
	// Version is guard's own, for attestations.
	Version string
}

// Policy is the rules with their configuration.
type Policy struct {
	Rules    *bundles.Set
	Resolver *config.Resolver
	// Files are the configuration's. A reload waits while one is being written, and fails when one is gone.
	Files []string
}

// Work is the life of a worker process. It returns when the service closes in.
func Work(in io.Reader, out io.Writer) error { return worker.Work(in, out) }

// NewToken returns a new bearer token, and the hash of it that the service's file holds.
func NewToken() (token, hash string) {
	token = access.NewSecret()
	return token, access.Hash(token)
}
