package depgraph_test

import (
	"reflect"
	"testing"

	"github.com/guard/guard/engine/internal/depgraph"
	"github.com/guard/guard/inputs/document"
)

func graph(edges map[string][]string) map[string]*document.Resource {
	resources := map[string]*document.Resource{}
	for address, to := range edges {
		resources[address] = &document.Resource{Address: address, DependsOn: to}
	}
	return resources
}

func TestCycles(t *testing.T) {
	resources := graph(map[string][]string{
		"a": {"b"}, "b": {"c", "leaf"}, "c": {"a", "b"}, "leaf": {"outside"}, "self": {"self", "a"}, "top": {"a", "leaf"},
	})
	want := [][]string{{"a", "b", "c"}, {"self"}}
	// The search starts wherever the map does.
	for range 50 {
		if got := depgraph.Cycles(resources); !reflect.DeepEqual(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	}
}

func TestShortestCycleStartsWithAHiddenEdge(t *testing.T) {
	resources := graph(map[string][]string{"node": {"node"}, "record": {"balancer"}, "balancer": {"node"}})
	hidden := map[string][]string{"node": {"record"}}
	got := depgraph.ShortestCycle(resources, "node", func(from string) []string { return hidden[from] })
	want := []depgraph.Edge{{From: "node", To: "record", Hidden: true}, {From: "record", To: "balancer"}, {From: "balancer", To: "node"}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if got := depgraph.ShortestCycle(resources, "record", func(string) []string { return nil }); got != nil {
		t.Errorf("found %v through a resource that is on no cycle", got)
	}
}
