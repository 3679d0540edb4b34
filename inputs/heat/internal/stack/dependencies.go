package stack

import "slices"

// listDependencies gives a resource the siblings that it needs, and its own members.
func (r *resource) listDependencies() {
	for sibling := range r.needs {
		r.DependsOn = append(r.DependsOn, sibling.Address)
	}
	for _, member := range r.members {
		r.DependsOn = append(r.DependsOn, member.Address)
	}
	slices.Sort(r.DependsOn)
}

// markOrdered finds the siblings from which no cycle can be reached.
func markOrdered(siblings []*resource) {
	waiting := make(map[*resource]int, len(siblings))
	neededBy := map[*resource][]*resource{}
	var ready []*resource
	for _, r := range siblings {
		if waiting[r] = len(r.needs); waiting[r] == 0 {
			ready = append(ready, r)
		}
		for needed := range r.needs {
			neededBy[needed] = append(neededBy[needed], r)
		}
	}
	for i := 0; i < len(ready); i++ {
		ready[i].ordered = true
		for _, r := range neededBy[ready[i]] {
			if waiting[r]--; waiting[r] == 0 {
				ready = append(ready, r)
			}
		}
	}
}

// inheritDependencies makes the members that start a nested stack or group wait for what it
// waits for; the others reach that through them. An edge that could draw members into a cycle
// of their parent's is left out.
func (b *builder) inheritDependencies() {
	awaited := map[*resource][]string{}
	for _, r := range b.resources {
		if r.parent != nil && len(r.needs) == 0 {
			if !b.budget.Spend(len(awaited[r.parent]), 0) {
				return
			}
			awaited[r] = awaited[r.parent]
			r.DependsOn = append(r.DependsOn, awaited[r]...)
			r.MayDependOnMore = r.MayDependOnMore || r.parent.MayDependOnMore
			slices.Sort(r.DependsOn)
		}
		for needed := range r.needs {
			if needed.ordered && len(r.members) > 0 {
				awaited[r] = append(awaited[r], needed.Address)
			}
		}
	}
}
