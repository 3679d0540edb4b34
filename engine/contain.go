package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"runtime/metrics"
	"time"
)

// The bounds on a team's rule, unless Options give others.
const (
	DefaultRuleTimeout = 20 * time.Second
	DefaultRuleMemory  = 1 << 30
)

const (
	heapPollInterval = 10 * time.Millisecond
	// stopGrace is how long work that was told to stop is waited for.
	stopGrace = 100 * time.Millisecond
)

var errOverrun = errors.New("it was stopped")

// Contain runs work under the bounds on a team's rule, and returns once one is passed even if work
// does not. After an error, nothing that work writes to may be read.
func (e *Engine) Contain(ctx context.Context, work func(context.Context) error) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	if timeout := cmp.Or(e.options.RuleTimeout, DefaultRuleTimeout); timeout > 0 {
		defer time.AfterFunc(timeout, func() {
			stop(fmt.Errorf("%w at the time limit of %s (--rule-timeout)", errOverrun, timeout))
		}).Stop()
	}
	if ceiling := cmp.Or(e.options.RuleMemory, DefaultRuleMemory); ceiling > 0 {
		go watchHeap(ctx, heapBytes()+ceiling, func() {
			stop(fmt.Errorf("%w at the memory limit of %d MiB (--rule-memory)", errOverrun, ceiling>>20))
		})
	}
	ended := make(chan error, 1)
	go func() {
		defer func() {
			if cause := recover(); cause != nil {
				ended <- fmt.Errorf("evaluation panicked: %v", cause)
			}
		}()
		ended <- work(ctx)
	}()
	select {
	case err := <-ended:
		return cmp.Or(context.Cause(ctx), err)
	case <-ctx.Done():
	}
	select {
	case <-ended:
	case <-time.After(stopGrace):
		// It is inside a builtin that cannot be interrupted, and runs on until that returns.
	}
	return context.Cause(ctx)
}

func watchHeap(ctx context.Context, ceiling int64, passed func()) {
	ticker := time.NewTicker(heapPollInterval)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		if heapBytes() <= ceiling {
			continue
		}
		// Garbage is no fault of the rule's.
		if runtime.GC(); heapBytes() > ceiling {
			passed()
			return
		}
	}
}

func heapBytes() int64 {
	sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(sample)
	return int64(sample[0].Value.Uint64())
}
