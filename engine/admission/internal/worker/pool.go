package worker

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"os/exec"
	"sync"
	"sync/atomic"
	"time"

	"github.com/guard/guard/bundles"
	"github.com/guard/guard/engine"
	"github.com/guard/guard/engine/admission/internal/refusal"
	"github.com/guard/guard/engine/admission/internal/upload"
)

// Options describe a pool's workers.
type Options struct {
	// Command returns a new command that calls Work.
	Command func() *exec.Cmd
	// Size workers are for any check. Spare more are kept for teams that have none running.
	Size, Spare int
	// Timeout bounds the wait for a worker, and then the check.
	Timeout time.Duration
	// Memory bounds each worker, and MaxUnpacked each upload, in bytes.
	Memory, MaxUnpacked int64
	// Lost is told of each worker that has to be replaced. The rule may be empty.
	Lost func(cause Cause, rule string)
}

// Pool keeps a number of workers for one set of rules, which it holds in memory.
type Pool struct {
	options  Options
	setup    setup
	snapshot []byte
	defaults defaults
	// turns has a worker take one request, and closes its done. Spare workers take from spareTurns.
	turns, spareTurns chan *turn
	queue             *queue
	alive             atomic.Int64
	stop              context.CancelFunc
	keepers           sync.WaitGroup
}

// overdueAfter is how long a check waits before it may have a spare worker. Small checks end
// sooner, and with more of them at once than there are cores, all run slower.
const overdueAfter = 50 * time.Millisecond

type turn struct {
	ticket *ticket
	job    job
	body   []byte
	answer *message
	lost   *loss
	done   chan struct{}
}

// Start returns once every worker has compiled the rules. The pool then outlives ctx, until Close.
func Start(ctx context.Context, rules *bundles.Set, options Options) (*Pool, error) {
	snapshot, err := rules.Snapshot()
	if err != nil {
		return nil, err
	}
	p := &Pool{options: options, setup: setup{rules.Digest(), options.MaxUnpacked}, snapshot: snapshot}
	p.turns, p.spareTurns = make(chan *turn), make(chan *turn)
	p.queue, p.defaults = newQueue(options.Size, options.Spare), engine.Defaults(rules).Rules
	workers := options.Size + options.Spare
	life, stop := context.WithCancel(context.WithoutCancel(ctx))
	p.stop = stop
	started := make(chan error, workers)
	for i := range workers {
		turns := p.turns
		if i >= options.Size {
			turns = p.spareTurns
		}
		p.keepers.Go(func() {
			first, err := startProcess(ctx, &p.options, &p.setup, p.snapshot)
			if err != nil {
				started <- err
				return
			}
			p.alive.Add(1)
			started <- nil
			p.keep(life, first, turns)
		})
	}
	for range workers {
		if err := <-started; err != nil {
			p.Close()
			return nil, err
		}
	}
	return p, nil
}

// keep serves with one worker after another.
func (p *Pool) keep(life context.Context, current *process, turns <-chan *turn) {
	for current != nil {
		lost, cause := p.serve(life, current, turns)
		if p.alive.Add(-1); lost == nil {
			return
		}
		p.options.Lost(lost.cause, lost.rule)
		if current = p.replacement(life); current != nil {
			p.alive.Add(1)
		}
		// The team that cost a worker waits for its replacement, and no other.
		if cause != nil {
			p.queue.leave(cause)
		}
	}
}

// serve returns how the worker was lost, and in whose turn. The loss is nil when the pool is closed.
func (p *Pool) serve(life context.Context, current *process, turns <-chan *turn) (*loss, *ticket) {
	defer current.end()
	for {
		select {
		case <-life.Done():
			return nil, nil
		case <-current.messages:
			return &loss{cause: Crash}, nil
		case next := <-turns:
			next.answer, next.lost = current.ask(&next.job, next.body, p.options.Timeout)
			if close(next.done); next.lost != nil {
				return next.lost, next.ticket
			}
			p.queue.leave(next.ticket)
		}
	}
}

func (p *Pool) replacement(life context.Context) *process {
	for {
		started, err := startProcess(life, &p.options, &p.setup, p.snapshot)
		if err == nil || life.Err() != nil {
			return started
		}
		p.options.Lost(Crash, "")
		select {
		case <-life.Done():
			return nil
		case <-time.After(time.Second):
		}
	}
}

// Holds reports whether the workers have exactly these rules, and this many are spare.
func (p *Pool) Holds(rules *bundles.Set, spare int) bool {
	snapshot, err := rules.Snapshot()
	return err == nil && bytes.Equal(snapshot, p.snapshot) && spare == p.options.Spare
}

// Alive counts the workers that are checking or ready to.
func (p *Pool) Alive() int { return int(p.alive.Load()) }

// Close ends the workers once their checks are done.
func (p *Pool) Close() {
	p.stop()
	p.keepers.Wait()
}

// WithoutDefaults returns settings that mean the same to a worker, and are quicker to send.
func (p *Pool) WithoutDefaults(settings *engine.Settings) *engine.Settings {
	return p.defaults.leaveOut(settings)
}

// Check has a worker check an upload. A result that comes with an error lists the errors itself.
func (p *Pool) Check(ctx context.Context, body []byte, options *upload.Options, settings *engine.Settings) (*engine.Result, error) {
	mine := &turn{ticket: p.queue.join(settings.Team), job: job{options, settings}, body: body, done: make(chan struct{})}
	if err := p.handOver(ctx, mine); err != nil {
		p.queue.leave(mine.ticket)
		return nil, err
	}
	// Replacing the worker would cost more than most checks, so a caller who left does not stop it.
	if <-mine.done; mine.lost != nil {
		return nil, mine.lost.describe(&p.options)
	}
	if len(mine.answer.result) == 0 {
		return nil, refusal.New(mine.answer.Status, "%s", mine.answer.Problem)
	}
	result := new(engine.Result)
	if json.Unmarshal(mine.answer.result, result) != nil {
		return nil, errors.New("the worker's answer is damaged")
	}
	if mine.answer.Status != http.StatusOK {
		return result, refusal.New(mine.answer.Status, "not everything could be checked")
	}
	return result, nil
}

// handOver waits for the turn to come, and then for a worker to take it.
func (p *Pool) handOver(ctx context.Context, mine *turn) error {
	ready, overdue, patience := mine.ticket.ready, time.After(overdueAfter), time.After(p.options.Timeout)
	var turns, spareTurns chan<- *turn
	for {
		if ready == nil && overdue == nil {
			spareTurns = p.spareTurns
		}
		select {
		case <-ready:
			ready, turns = nil, p.turns
		case <-overdue:
			overdue = nil
			p.queue.urge(mine.ticket)
		case turns <- mine:
			return nil
		case spareTurns <- mine:
			return nil
		case <-patience:
			return refusal.New(http.StatusTooManyRequests, "no worker was free for %s; try again", p.options.Timeout)
		case <-ctx.Done():
			return refusal.New(http.StatusRequestTimeout, "the request ended before a worker was free")
		}
	}
}
