package worker

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"strconv"
	"time"

	"github.com/guard/guard/engine/admission/internal/refusal"
)

// Cause says why a worker had to be replaced.
type Cause string

// The causes.
const (
	Deadline Cause = "deadline"
	Memory   Cause = "memory"
	Crash    Cause = "crash"
)

// startTimeout is for compiling the rules.
const startTimeout = 2 * time.Minute

// process is the service's end of one worker.
type process struct {
	limits  *Options
	command *exec.Cmd
	in      io.Writer
	// messages is closed when the process has ended.
	messages chan *message
}

func startProcess(ctx context.Context, limits *Options, rules *setup, snapshot []byte) (*process, error) {
	p := &process{limits: limits, command: limits.Command(), messages: make(chan *message)}
	// A worker sees none of the service's credentials. Its heap is mostly rules, which never
	// become garbage, so it collects seldom until it nears its ceiling.
	p.command.Env = append(p.command.Env, "GOGC=400", "GOMEMLIMIT="+strconv.FormatInt(limits.Memory/4*3, 10))
	in, inErr := p.command.StdinPipe()
	out, outErr := p.command.StdoutPipe()
	if err := errors.Join(inErr, outErr); err != nil {
		return nil, err
	}
	if err := p.command.Start(); err != nil {
		return nil, fmt.Errorf("cannot start a worker: %w", err)
	}
	p.in = in
	go p.listen(out)
	defer context.AfterFunc(ctx, p.kill)()

	answer, lost := p.ask(rules, snapshot, startTimeout)
	if lost != nil {
		return nil, fmt.Errorf("a worker was lost while it compiled the rules (%s)", lost.cause)
	}
	if answer.Status != http.StatusOK {
		p.end()
		return nil, errors.New(answer.Problem)
	}
	return p, nil
}

func (p *process) listen(out io.Reader) {
	defer close(p.messages)
	for {
		next := new(message)
		var err error
		if next.result, err = readFrame(out, next); err != nil {
			p.kill()
			_ = p.command.Wait() // Whoever waits for an answer reports the loss.
			return
		}
		p.messages <- next
	}
}

func (p *process) kill() { _ = p.command.Process.Kill() } // It may have ended already.

// end returns once the process is gone.
func (p *process) end() {
	p.kill()
	for isAlive := true; isAlive; {
		_, isAlive = <-p.messages
	}
}

// loss tells how a worker ended before it answered.
type loss struct {
	cause Cause
	rule  string
}

// ask sends a request and waits for its answer. After a loss the process is gone.
func (p *process) ask(header any, payload []byte, timeout time.Duration) (*message, *loss) {
	sent := make(chan struct{})
	go func() {
		defer close(sent)
		if writeFrame(p.in, header, payload) != nil {
			p.kill()
		}
	}()
	defer func() { <-sent }()
	deadline, watch := time.NewTimer(timeout), time.NewTicker(2*heartbeat)
	defer deadline.Stop()
	defer watch.Stop()
	var lost loss
	for lost.cause == "" {
		memory := int64(0)
		select {
		case next, isAlive := <-p.messages:
			switch {
			case !isAlive:
				lost.cause = Crash
			case next.Status != 0:
				return next, nil
			default:
				lost.rule, memory = next.Rule, next.Memory
			}
		case <-watch.C:
			memory = p.resident()
		case <-deadline.C:
			lost.cause = Deadline
		}
		if memory > p.limits.Memory {
			lost.cause = Memory
		}
	}
	p.end()
	return nil, &lost
}

// resident asks the system, as a worker that is filling its memory may give no sign of life.
// It is 0 where there is no /proc.
func (p *process) resident() int64 {
	var size, pages int64
	text, _ := os.ReadFile(fmt.Sprintf("/proc/%d/statm", p.command.Process.Pid))
	_, _ = fmt.Sscan(string(text), &size, &pages)
	return pages * int64(os.Getpagesize())
}

func (l *loss) describe(limits *Options) error {
	what := map[Cause]string{
		Deadline: fmt.Sprintf("passed the service's deadline of %s", limits.Timeout),
		Memory:   fmt.Sprintf("passed the service's memory limit of %d MiB", limits.Memory>>20),
		Crash:    "ended with its worker",
	}[l.cause]
	switch {
	case l.rule != "":
		return fmt.Errorf("the check %s while rule %s was running", what, l.rule)
	case l.cause == Crash:
		return fmt.Errorf("the check %s; try again", what)
	}
	return refusal.New(http.StatusRequestEntityTooLarge, "the check %s; send fewer or smaller inputs", what)
}
