// Package pool bounds how much work runs at once, across all who share it.
package pool

import (
	"sync"
	"sync/atomic"
)

// Pool is safe for concurrent use.
type Pool struct{ slots chan struct{} }

// New returns a pool of this many workers.
func New(workers int) *Pool { return &Pool{slots: make(chan struct{}, workers)} }

// Each calls work for each index below count, and waits for all. Work must not use the pool itself.
func (p *Pool) Each(count int, work func(i int)) {
	var taken atomic.Int64
	var fromEnd [2]atomic.Int64
	var working sync.WaitGroup
	for worker := range min(count, cap(p.slots)) {
		working.Go(func() {
			growStack(-1)
			for taken.Add(1) <= int64(count) {
				// Neighbouring rules share helpers, which two workers side by side would both compute.
				i := int(fromEnd[worker%2].Add(1)) - 1
				if worker%2 == 1 {
					i = count - 1 - i
				}
				p.slots <- struct{}{}
				work(i)
				<-p.slots
			}
		})
	}
	working.Wait()
}

// growStack has the runtime enlarge the goroutine's stack while there is nothing on it. OPA recurses
// deeply, and a stack that doubles under it is copied frame by frame, several times. The index must be negative.
//
//go:noinline
func growStack(index int) byte {
	if index < 0 {
		return 0
	}
	// A larger variable would go on the heap.
	var room, more, most [120 << 10]byte
	return room[index] + more[index] + most[index]
}
