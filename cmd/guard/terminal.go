package main

import (
	"fmt"
	"io"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/term"
)

func isTerminal(w io.Writer) bool {
	file, isFile := w.(*os.File)
	return isFile && term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb"
}

func wantsColor(w io.Writer) bool { return isTerminal(w) && os.Getenv("NO_COLOR") == "" }

// progress shows on a terminal that a long run is alive.
type progress struct {
	// percent is 0 until rules run.
	percent atomic.Int64
	stop    func()
}

// startProgress prints nothing for a run that is over at once, and erases itself on stop.
func startProgress(w io.Writer) *progress {
	p := &progress{stop: func() {}}
	if !isTerminal(w) {
		return p
	}
	stopped := make(chan struct{})
	var drawing sync.WaitGroup
	drawing.Go(func() { p.draw(w, stopped) })
	p.stop = sync.OnceFunc(func() {
		close(stopped)
		drawing.Wait()
	})
	return p
}

func (p *progress) update(done, total int) { p.percent.Store(int64(max(1, 100*done/total))) }

func (p *progress) draw(w io.Writer, stopped <-chan struct{}) {
	const eraseLine = "\r\x1b[K"
	erase := ""
	for wait := 700 * time.Millisecond; ; wait = 100 * time.Millisecond {
		select {
		case <-stopped:
			fmt.Fprint(w, erase)
			return
		case <-time.After(wait):
		}
		erase = eraseLine
		if percent := p.percent.Load(); percent > 0 {
			fmt.Fprintf(w, "%sChecking… %d%%", erase, percent)
		} else {
			fmt.Fprintf(w, "%sReading…", erase)
		}
	}
}
