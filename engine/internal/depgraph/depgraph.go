// Package depgraph finds cycles among a document's resources in linear time.
package depgraph

import (
	"maps"
	"slices"
	"strings"

	"github.com/guard/guard/inputs/document"
)

// Cycles returns each group of resources that depend on one another, sorted.
func Cycles(resources map[string]*document.Resource) [][]string {
	search := tarjan{resources: resources, order: make(map[string]int, len(resources))}
	for address := range resources {
		if _, seen := search.order[address]; !seen {
			search.visit(address)
		}
	}
	slices.SortFunc(search.cycles, func(a, b []string) int { return strings.Compare(a[0], b[0]) })
	return search.cycles
}

// tarjan is the state of Tarjan's search for strongly connected components.
type tarjan struct {
	resources map[string]*document.Resource
	// order is a resource's place on the stack, or settled once its component is known.
	order  map[string]int
	stack  []string
	cycles [][]string
}

const settled = -1

// visit returns the lowest place on the stack that the resource leads back to.
func (t *tarjan) visit(address string) int {
	place := len(t.stack)
	t.order[address] = place
	t.stack = append(t.stack, address)
	lowest := place
	edges := dependsOn(t.resources, address)
	for _, next := range edges {
		reached, seen := t.order[next]
		if !seen {
			reached = t.visit(next)
		}
		if reached != settled {
			lowest = min(lowest, reached)
		}
	}
	if lowest < place {
		return lowest
	}
	component := t.stack[place:]
	for _, member := range component {
		t.order[member] = settled
	}
	if len(component) > 1 || slices.Contains(edges, address) {
		t.cycles = append(t.cycles, slices.Sorted(slices.Values(component)))
	}
	t.stack = t.stack[:place]
	return settled
}

func dependsOn(resources map[string]*document.Resource, address string) []string {
	if resource := resources[address]; resource != nil {
		return resource.DependsOn
	}
	return nil
}

// Edge says that From waits for To.
type Edge struct {
	From, To string
	// Hidden is true when the deploy tool does not know of it.
	Hidden bool
}

// ShortestCycle returns the edges of a shortest cycle through start, or nil. hidden gives a
// resource's further edges; when start has some, the cycle begins with one of them.
func ShortestCycle(resources map[string]*document.Resource, start string, hidden func(string) []string) []Edge {
	reachedBy := map[string]Edge{}
	for queue := []string{start}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		isHidden := map[string]bool{}
		for _, to := range hidden(from) {
			isHidden[to] = true
		}
		if from != start || len(isHidden) == 0 {
			for _, to := range dependsOn(resources, from) {
				isHidden[to] = false
			}
		}
		for _, to := range slices.Sorted(maps.Keys(isHidden)) {
			if _, seen := reachedBy[to]; seen {
				continue
			}
			reachedBy[to] = Edge{From: from, To: to, Hidden: isHidden[to]}
			if to == start {
				return traceBack(reachedBy, start)
			}
			queue = append(queue, to)
		}
	}
	return nil
}

func traceBack(reachedBy map[string]Edge, start string) []Edge {
	cycle := []Edge{reachedBy[start]}
	for last := cycle[0]; last.From != start; {
		last = reachedBy[last.From]
		cycle = append(cycle, last)
	}
	slices.Reverse(cycle)
	return cycle
}
