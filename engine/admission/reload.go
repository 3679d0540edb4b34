package admission

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"os"
	"slices"
	"sync"
	"time"

	"github.com/guard/guard/engine/admission/internal/access"
	"github.com/guard/guard/engine/admission/internal/worker"
	"github.com/guard/guard/engine/attest"
)

// settle is how long a file must have stood before a timed reload trusts it to be whole.
const settle = time.Second

// generation is everything that is reloaded. A request uses one from start to end.
type generation struct {
	*Policy
	access      *access.File
	key         *attest.Key
	certificate tls.Certificate
	workers     *workers
	remembered  remembered

	// edited is when a file last changed, and stamp changes with any of them.
	edited time.Time
	stamp  string
}

// workers pass from one generation to the next while the rules stay the same.
type workers struct {
	*worker.Pool
	users sync.WaitGroup
}

func (w *workers) retire() {
	w.users.Wait()
	w.Close()
}

func (s *service) generation() *generation {
	s.lock.Lock()
	defer s.lock.Unlock()
	return s.current
}

// hold returns the current generation, whose workers stay until release is called.
func (s *service) hold() (held *generation, release func()) {
	s.lock.Lock()
	defer s.lock.Unlock()
	s.current.workers.users.Add(1)
	return s.current, s.current.workers.users.Done
}

// read returns a generation without workers. Last is nil at the start.
func (s *service) read(ctx context.Context, last *generation) (*generation, error) {
	policy, err := s.Load(ctx)
	if err != nil {
		return nil, err
	}
	next := &generation{Policy: policy, access: new(access.File), stamp: policy.Rules.Digest()}
	if s.ServiceFile != "" {
		if next.access, err = access.Load(s.ServiceFile, policy.Resolver); err != nil {
			return nil, err
		}
	}
	if len(next.access.Tokens) == 0 && s.needsTokens {
		if last != nil {
			return nil, fmt.Errorf("%s: it has no tokens left, which would open the service to all", s.ServiceFile)
		}
		return nil, fmt.Errorf("will not listen on %s without tokens, as it is beyond loopback; make one with: guard token", s.Listen)
	}
	if last != nil {
		if gone := slices.IndexFunc(last.Files, func(name string) bool { return !slices.Contains(next.Files, name) }); gone >= 0 {
			return nil, fmt.Errorf("%s: the configuration is gone; restart the service to go without it", last.Files[gone])
		}
	}
	for _, name := range slices.Concat(policy.Files, []string{s.ServiceFile, s.SigningKeyFile, s.TLSCertFile, s.TLSKeyFile}) {
		if info, err := os.Stat(name); err == nil {
			next.stamp += fmt.Sprintln(name, info.Size(), info.ModTime().UnixNano())
			if info.ModTime().After(next.edited) && time.Until(info.ModTime()) < settle {
				next.edited = info.ModTime()
			}
		}
	}
	return next, s.readKeys(next)
}

// readKeys leaves names out of its errors, in case a key itself was given in place of one.
func (s *service) readKeys(next *generation) error {
	var signing, certificate, private []byte
	for _, file := range []struct {
		what, name string
		text       *[]byte
	}{{"signing key", s.SigningKeyFile, &signing}, {"TLS certificate", s.TLSCertFile, &certificate}, {"TLS key", s.TLSKeyFile, &private}} {
		var err error
		if *file.text, err = os.ReadFile(file.name); err != nil && file.name != "" {
			return fmt.Errorf("cannot read the %s: %w", file.what, errors.Unwrap(err))
		}
	}
	var err error
	if s.SigningKeyFile != "" {
		if next.key, err = attest.ParseSigningKey(signing); err != nil {
			return fmt.Errorf("%s: %w", s.SigningKeyFile, err)
		}
	}
	if s.TLSCertFile != "" {
		if next.certificate, err = tls.X509KeyPair(certificate, private); err != nil {
			return fmt.Errorf("%s, %s: %w", s.TLSCertFile, s.TLSKeyFile, err)
		}
	}
	return nil
}

// install makes a generation the current one, once workers have compiled its rules.
func (s *service) install(ctx context.Context, next *generation) error {
	last := s.generation()
	spare := 0
	if next.access.IsShared() {
		spare = 1
	}
	if last != nil && last.workers.Holds(next.Rules, spare) {
		next.workers = last.workers
	} else {
		pool, err := worker.Start(ctx, next.Rules, worker.Options{
			Command: s.Worker, Size: s.Workers, Spare: spare, Timeout: s.Timeout, Memory: s.WorkerMemory, MaxUnpacked: s.MaxUpload,
			Lost: func(cause worker.Cause, rule string) {
				s.metrics.lostWorkers(1, string(cause))
				s.Log.Warn("replacing a worker", "cause", cause, "rule", rule)
			},
		})
		if err != nil {
			return err
		}
		next.workers = &workers{Pool: pool}
	}
	s.lock.Lock()
	s.current = next
	s.lock.Unlock()
	s.needsTokens = s.needsTokens || len(next.access.Tokens) > 0
	s.metrics.loaded()
	if last == nil || last.stamp != next.stamp {
		s.Log.Info("loaded", "rules", len(next.Rules.Rules()), "rules_digest", next.Rules.Digest(), "configuration", next.Files, "tokens", len(next.access.Tokens))
	}
	// Waiting here keeps at most two sets of workers in memory.
	if last != nil && last.workers != next.workers {
		last.workers.retire()
	}
	return nil
}

func (s *service) keepReloading(ctx context.Context) {
	ticks := time.Tick(s.ReloadEvery)
	reported := ""
	for {
		isTimed := false
		select {
		case <-ctx.Done():
			return
		case <-s.Reload:
		case <-ticks:
			isTimed = true
		}
		began := time.Now()
		next, err := s.read(ctx, s.generation())
		if err == nil && isTimed && began.Sub(next.edited) < settle {
			continue
		}
		if err == nil {
			err = s.install(ctx, next)
		}
		switch {
		case ctx.Err() != nil:
		case err == nil:
			reported = ""
			s.metrics.reloads(1, "ok")
		default:
			s.metrics.reloadFailed()
			if err.Error() != reported {
				reported = err.Error()
				s.Log.Error("the reload failed, so the last good rules and configuration stay", "error", reported)
			}
		}
	}
}
