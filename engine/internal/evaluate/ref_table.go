package evaluate

import (
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
)

// refTable holds values by their references. OPA's own cache is a tree with a map at each step,
// which takes longer to build than most helpers take to run. The zero value is empty.
type refTable map[int]*refEntry

type refEntry struct {
	key ast.Ref
	// value is nil for what is undefined.
	value *ast.Term
	// next has the same hash.
	next *refEntry
}

// hashOf depends on the order of the steps, as Ref.Hash does not.
func hashOf(key ast.Ref) (hash int) {
	for _, step := range key {
		hash = hash*31 + step.Hash()
	}
	return hash
}

func (t refTable) find(hash int, key ast.Ref) *refEntry {
	entry := t[hash]
	for entry != nil && !ast.RefEqual(entry.key, key) {
		entry = entry.next
	}
	return entry
}

func (t *refTable) put(hash int, key ast.Ref, value *ast.Term) {
	if entry := t.find(hash, key); entry != nil {
		entry.value = value
		return
	}
	if *t == nil {
		*t = refTable{}
	}
	// OPA uses the key's slice again.
	(*t)[hash] = &refEntry{slices.Clone(key), value, (*t)[hash]}
}

// answer is what topdown.VirtualCache.Get returns. The entry may be nil.
func (e *refEntry) answer() (value *ast.Term, isUndefined bool) {
	if e == nil {
		return nil, false
	}
	return e.value, e.value == nil
}
