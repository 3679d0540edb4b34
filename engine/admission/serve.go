package admission

import (
	"context"
	"crypto/tls"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/guard/guard/engine/admission/internal/capacity"
)

//go:embed openapi.yaml
var openAPI string

const (
	// linger lets a request that is on its way at shutdown arrive. Server.Shutdown would drop it.
	linger = 500 * time.Millisecond
	// steps is how many times Options.Timeout a request may take in all.
	steps = 4

	minWorkerMemory = 128 << 20
)

type service struct {
	Options
	capacity *capacity.Capacity
	metrics  *instruments
	// needsTokens keeps a reload from opening the service to all.
	needsTokens bool

	lock    sync.Mutex
	current *generation

	logging  sync.Mutex
	draining atomic.Bool
	// tasks are the run tasks that were accepted, and patience ends when shutdown gives up on them.
	tasks    sync.WaitGroup
	patience context.Context
}

// Serve compiles the rules, then answers requests until ctx ends. It returns once those that
// it had accepted are answered.
func Serve(ctx context.Context, options Options) error {
	if err := options.validate(); err != nil {
		return err
	}
	address, err := net.ResolveTCPAddr("tcp", options.Listen)
	if err != nil {
		return fmt.Errorf("cannot listen on %q, which must be HOST:PORT: %w", options.Listen, err)
	}
	s := &service{Options: options, capacity: capacity.New(options.MaxRequests, options.MaxUpload), needsTokens: !address.IP.IsLoopback()}
	s.metrics = newInstruments(s)
	first, err := s.read(ctx, nil)
	if err == nil {
		err = s.install(ctx, first)
	}
	if err != nil {
		return err
	}
	defer func() { s.generation().workers.retire() }()
	listener, err := net.ListenTCP("tcp", address)
	if err != nil {
		return err
	}
	if !address.IP.IsLoopback() && s.TLSCertFile == "" {
		s.Log.Warn("there is no TLS, so tokens and plans are open to the network unless a proxy in front encrypts them")
	}

	ctx, stop := context.WithCancel(ctx)
	var reloading sync.WaitGroup
	reloading.Go(func() { s.keepReloading(ctx) })
	defer reloading.Wait()
	defer stop()
	return s.serve(ctx, listener)
}

func (o *Options) validate() error {
	switch {
	case o.Load == nil || o.Worker == nil || o.Decisions == nil || o.Log == nil:
		return errors.New("the service needs the options Load, Worker, Decisions and Log")
	case (o.TLSCertFile == "") != (o.TLSKeyFile == ""):
		return errors.New("TLS needs both a certificate and its key")
	case o.Workers <= 0 || o.MaxRequests <= 0 || o.MaxUpload <= 0 || o.Timeout <= 0:
		return errors.New("the workers, the timeout and the limits on requests and uploads must be above zero")
	case o.WorkerMemory < minWorkerMemory:
		return fmt.Errorf("a worker needs at least %d MiB of memory", minWorkerMemory>>20)
	}
	return nil
}

func (s *service) serve(ctx context.Context, listener net.Listener) error {
	patience, giveUp := context.WithCancel(context.WithoutCancel(ctx))
	defer giveUp()
	s.patience = patience
	server := &http.Server{
		Handler:           s.handler(),
		ReadHeaderTimeout: min(s.Timeout, 10*time.Second),
		ReadTimeout:       s.Timeout,
		WriteTimeout:      steps * s.Timeout,
		IdleTimeout:       2 * time.Minute,
		ErrorLog:          slog.NewLogLogger(s.Log.Handler(), slog.LevelWarn),
	}
	scheme := "http"
	if s.TLSCertFile != "" {
		scheme, listener = "https", tls.NewListener(listener, &tls.Config{
			MinVersion:     tls.VersionTLS12,
			GetCertificate: func(*tls.ClientHelloInfo) (*tls.Certificate, error) { return &s.generation().certificate, nil },
		})
	}
	ended := make(chan error, 1)
	go func() { ended <- server.Serve(listener) }()
	s.Log.Info("listening", "url", scheme+"://"+listener.Addr().String())
	var failure error
	select {
	case failure = <-ended:
	case <-ctx.Done():
	}

	s.Log.Info("shutting down", "requests", s.capacity.InUse())
	s.draining.Store(true)
	listener.Close()
	time.Sleep(linger)
	defer time.AfterFunc(steps*s.Timeout, giveUp).Stop()
	if server.Shutdown(patience) != nil && patience.Err() != nil {
		failure = errors.Join(failure, errors.New("some requests were still open when the service stopped"), server.Close())
	}
	s.tasks.Wait()
	return failure
}

// routes are keyed by method and path, as in openapi.yaml.
func (s *service) routes() map[string]http.HandlerFunc {
	return map[string]http.HandlerFunc{
		"POST /v1/check":    s.answerCheck,
		"POST /v1/run-task": s.answerRunTask,
		"GET /healthz":      func(w http.ResponseWriter, _ *http.Request) { writeText(w, "text/plain", "ok\n") },
		"GET /readyz": func(w http.ResponseWriter, _ *http.Request) {
			if s.draining.Load() || s.generation().workers.Alive() == 0 {
				http.Error(w, "not ready", http.StatusServiceUnavailable)
				return
			}
			writeText(w, "text/plain", "ok\n")
		},
		"GET /metrics": func(w http.ResponseWriter, _ *http.Request) {
			writeText(w, "text/plain; version=0.0.4", string(s.metrics.Page()))
		},
		"GET /openapi.yaml": func(w http.ResponseWriter, _ *http.Request) { writeText(w, "application/yaml", openAPI) },
	}
}

func (s *service) handler() http.Handler {
	mux := http.NewServeMux()
	for pattern, answer := range s.routes() {
		mux.Handle(pattern, answer)
	}
	return mux
}

func writeText(w http.ResponseWriter, mediaType, text string) {
	w.Header().Set("Content-Type", mediaType)
	_, _ = io.WriteString(w, text) // The caller may have left.
}
