package evaluate

import (
	"slices"
	"strings"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/topdown"
)

// helperCache keeps the values of helpers for all the rules that run on one input, so that a
// join which twenty rules use is made once. Rego is pure, so no result can change.
type helperCache struct {
	lock   sync.RWMutex
	values refTable
	// sharesCalls has the results of functions kept too. On a large input they would fill the memory.
	sharesCalls bool
}

// fewResources is the size of an input up to which the results of functions are shared.
const fewResources = 200

func newHelperCache(resources int) *helperCache {
	return &helperCache{sharesCalls: resources <= fewResources}
}

// forQuery returns the cache for one query. A nil helperCache shares nothing.
func (h *helperCache) forQuery() topdown.VirtualCache {
	if h == nil {
		return topdown.NewVirtualCache()
	}
	return &queryCache{shared: h}
}

// queryCache keeps to itself whatever is computed under `with`, and what is the running rule's own.
type queryCache struct {
	shared *helperCache
	own    refTable
	// outer holds own as it was before each `with`.
	outer []refTable
}

func (c *queryCache) Push() { c.outer, c.own = append(c.outer, c.own), nil }

func (c *queryCache) Pop() {
	last := len(c.outer) - 1
	c.outer, c.own = c.outer[:last], c.outer[last]
}

func (c *queryCache) shares(key ast.Ref) bool {
	function, isCall := key[0].Value.(ast.Ref)
	if isCall {
		key = function
	}
	return len(c.outer) == 0 && (!isCall || c.shared.sharesCalls) && !slices.ContainsFunc(key, isOwnName)
}

// isOwnName knows the helpers that depend on the running rule by their names. A test holds the library to that.
func isOwnName(step *ast.Term) bool {
	name, _ := step.Value.(ast.String)
	return strings.HasSuffix(string(name), "violations") || strings.HasSuffix(string(name), "params")
}

func (c *queryCache) Get(key ast.Ref) (value *ast.Term, isUndefined bool) {
	hash := hashOf(key)
	if !c.shares(key) {
		return c.own.find(hash, key).answer()
	}
	c.shared.lock.RLock()
	defer c.shared.lock.RUnlock()
	return c.shared.values.find(hash, key).answer()
}

func (c *queryCache) Put(key ast.Ref, value *ast.Term) {
	hash := hashOf(key)
	if !c.shares(key) {
		c.own.put(hash, key, value)
		return
	}
	c.shared.lock.Lock()
	defer c.shared.lock.Unlock()
	c.shared.values.put(hash, key, value)
}

// Keys lists what the query keeps to itself.
func (c *queryCache) Keys() (keys []ast.Ref) {
	for _, entry := range c.own {
		for ; entry != nil; entry = entry.next {
			keys = append(keys, entry.key)
		}
	}
	return keys
}
