package worker

import (
	"slices"
	"sync"
)

// queue decides whose check runs next, so that no team can keep another waiting.
type queue struct {
	// open workers are for anyone, and spare ones only for an overdue check of a team that has nothing running.
	open, spare int

	lock    sync.Mutex
	total   int
	running map[string]int
	waiting []*ticket
}

// ticket is one check's place in the queue. Its ready is closed when the check may start.
type ticket struct {
	team      string
	ready     chan struct{}
	isOverdue bool
}

func newQueue(open, spare int) *queue {
	return &queue{open: open, spare: spare, running: map[string]int{}}
}

func (q *queue) join(team string) *ticket {
	q.lock.Lock()
	defer q.lock.Unlock()
	joined := &ticket{team: team, ready: make(chan struct{})}
	q.waiting = append(q.waiting, joined)
	q.admit()
	return joined
}

// urge lets a check that has waited long have a spare worker.
func (q *queue) urge(late *ticket) {
	q.lock.Lock()
	defer q.lock.Unlock()
	late.isOverdue = true
	q.admit()
}

// leave gives up a place, whether or not its turn has come.
func (q *queue) leave(left *ticket) {
	q.lock.Lock()
	defer q.lock.Unlock()
	if at := slices.Index(q.waiting, left); at >= 0 {
		q.waiting = slices.Delete(q.waiting, at, at+1)
		return
	}
	q.total--
	q.running[left.team]--
	q.admit()
}

// admit starts the longest waiting check of the team that has the fewest running, while there is room.
func (q *queue) admit() {
	for len(q.waiting) > 0 {
		next := slices.MinFunc(q.waiting, func(a, b *ticket) int { return q.running[a.team] - q.running[b.team] })
		room := q.open
		if next.isOverdue && q.running[next.team] == 0 {
			room += q.spare
		}
		if q.total >= room {
			return
		}
		q.waiting = slices.DeleteFunc(q.waiting, func(other *ticket) bool { return other == next })
		q.total++
		q.running[next.team]++
		close(next.ready)
	}
}
