package worker

import "testing"

func isReady(waiting *ticket) bool {
	select {
	case <-waiting.ready:
		return true
	default:
		return false
	}
}

func TestABusyTeamKeepsNoOtherWaiting(t *testing.T) {
	q := newQueue(2, 1)
	var busy []*ticket
	for range 5 {
		busy = append(busy, q.join("busy"))
	}
	if !isReady(busy[1]) || isReady(busy[2]) {
		t.Fatal("one team gets the open workers, and not the spare one")
	}
	first, second := q.join("quiet"), q.join("quiet")
	if isReady(first) {
		t.Fatal("the spare worker is only for a check that is overdue")
	}
	for _, late := range []*ticket{busy[2], first, second} {
		q.urge(late)
	}
	if !isReady(first) || isReady(second) || isReady(busy[2]) {
		t.Fatal("the spare worker is for a team's first check")
	}
	q.leave(first)
	if !isReady(second) || isReady(busy[2]) {
		t.Fatal("the team with the fewest running goes first")
	}
	q.leave(second)
	q.leave(busy[2])
	q.leave(busy[0])
	if !isReady(busy[3]) || isReady(busy[4]) {
		t.Error("a check that gave up frees no worker, and one that ended frees one")
	}
}
