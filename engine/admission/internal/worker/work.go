// Package worker runs checks in long-lived child processes. Only ending a process stops a rule
// or an input that heeds no deadline or takes all memory.
package worker

import (
	"bytes"
	"context"
	"encoding/gob"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"runtime/metrics"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/guard/guard/bundles"
	"github.com/guard/guard/engine"
	"github.com/guard/guard/engine/admission/internal/refusal"
	"github.com/guard/guard/engine/admission/internal/upload"
	"github.com/guard/guard/inputs"
)

// setup is the first thing that a worker is sent. Jobs follow, one at a time.
type setup struct {
	Snapshot    []byte
	Digest      string
	MaxUnpacked int64
}

type job struct {
	Body    []byte
	Options upload.Options
	// Settings are engine.Settings as JSON, which unlike gob takes any params.
	Settings []byte
}

// message is a worker's answer or, without a Status, a sign of life.
type message struct {
	Status int
	// Result is an engine.Result as JSON. Without one, Problem says why.
	Result  []byte
	Problem string

	// Rule names the teams' rules that are running, or else the built-in one that has run longest.
	Rule   string
	Memory int64
}

const heartbeat = 20 * time.Millisecond

// Work is the life of a worker. It ends when in does.
func Work(in io.Reader, out io.Writer) error {
	requests, w := gob.NewDecoder(in), &worker{answers: gob.NewEncoder(out)}
	if err := requests.Decode(&w.setup); err != nil {
		return err
	}
	if err := w.answers.Encode(refused(w.prepare())); err != nil {
		return err
	}
	for {
		var next job
		err := requests.Decode(&next)
		if err == nil {
			err = w.do(&next)
		}
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
	}
}

func refused(err error) *message {
	answer := &message{Status: refusal.Status(err)}
	if err != nil {
		answer.Problem = err.Error()
	}
	return answer
}

type worker struct {
	setup
	rules  *bundles.Set
	engine *engine.Engine

	lock    sync.Mutex
	answers *gob.Encoder
	// running is in the order in which the rules started.
	running []*bundles.Rule
}

func (w *worker) prepare() (err error) {
	if w.rules, err = bundles.Restore(w.Snapshot); err != nil {
		return err
	}
	if w.rules.Digest() != w.Digest {
		return errors.New("the worker has other rules than the service; if guard was replaced on disk, restart the service")
	}
	// The engine's own limits would leave a rule that does not heed them running here.
	w.engine = engine.New(w.rules, engine.Options{Running: w.started, RuleTimeout: -1, RuleMemory: -1})
	return w.engine.Compile()
}

func isTeams(rule *bundles.Rule) bool { return len(rule.Programs()) > 0 }

// started tells of a team's rule at once, as it may stall the process before the next heartbeat.
func (w *worker) started(id string) (ended func()) {
	rule := w.rules.Rule(id)
	change := func(edit func()) {
		w.lock.Lock()
		edit()
		if w.lock.Unlock(); isTeams(rule) {
			_ = w.giveSignOfLife() // The heartbeat finds a broken pipe too.
		}
	}
	change(func() { w.running = append(w.running, rule) })
	return func() {
		change(func() {
			at := slices.Index(w.running, rule)
			w.running = slices.Delete(w.running, at, at+1)
		})
	}
}

func (w *worker) do(next *job) error {
	done := make(chan *message, 1)
	go func() { done <- w.check(next) }()
	beats := time.NewTicker(heartbeat)
	defer beats.Stop()
	for {
		select {
		case answer := <-done:
			return w.answers.Encode(answer)
		case <-beats.C:
			if err := w.giveSignOfLife(); err != nil {
				return err
			}
		}
	}
}

func (w *worker) giveSignOfLife() error {
	memory := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	metrics.Read(memory)
	w.lock.Lock()
	defer w.lock.Unlock()
	var suspects []string
	for _, rule := range w.running {
		if isTeams(rule) {
			suspects = append(suspects, rule.ID)
		}
	}
	if suspects == nil && len(w.running) > 0 {
		suspects = append(suspects, w.running[0].ID)
	}
	return w.answers.Encode(&message{Rule: strings.Join(suspects, " or "), Memory: int64(memory[0].Value.Uint64() - memory[1].Value.Uint64())})
}

func (w *worker) check(next *job) *message {
	settings := new(engine.Settings)
	decoder := json.NewDecoder(bytes.NewReader(next.Settings))
	decoder.UseNumber()
	if err := decoder.Decode(settings); err != nil {
		return refused(err)
	}
	paths, options, err := upload.Unpack(next.Body, &next.Options, w.MaxUnpacked)
	if err != nil {
		return refused(err)
	}
	// The pool keeps the deadline.
	ctx := context.Background()
	answer, result := &message{Status: http.StatusOK}, engine.Unchecked()
	docs, unread := inputs.Load(ctx, paths, options)
	if unread != nil {
		answer.Status = http.StatusUnprocessableEntity
	}
	if len(docs) > 0 {
		if result, err = w.engine.Check(ctx, docs, settings); err != nil {
			answer.Status = http.StatusInternalServerError
		}
	}
	result.AddError(unread)
	if answer.Result, err = json.Marshal(result); err != nil {
		return refused(err)
	}
	return answer
}
