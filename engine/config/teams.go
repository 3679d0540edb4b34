package config

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
)

// tier holds the teams of the files up to one that locks, or of those after the last such file.
// Later tiers can neither change a tier's paths nor take an input that it gives to a team.
type tier struct {
	paths map[string][]pathPattern
	// lock is the first of the file that closed the tier.
	lock place
}

// tiers are in the order of their files.
type tiers []*tier

func newTiers(files []*file, refused *attempts) tiers {
	all := tiers{{paths: map[string][]pathPattern{}}}
	for _, f := range files {
		open := all[len(all)-1]
		for _, t := range f.teams {
			name := t.name.value
			switch home := all.home(name); {
			case home == nil || home == open && t.paths != nil:
				open.paths[name] = t.paths
			case t.paths != nil && !slices.EqualFunc(t.paths, home.paths[name], func(a, b pathPattern) bool { return a.value == b.value }):
				refused.add(t.name.at, "change the paths of team %s", name, home.lock)
			}
		}
		if lock, hasLock := f.firstLock(); hasLock {
			open.lock = lock
			all = append(all, &tier{paths: map[string][]pathPattern{}})
		}
	}
	return all
}

// firstLock counts forbidding inline waivers as a lock.
func (f *file) firstLock() (at place, found bool) {
	for _, s := range f.sections {
		if len(s.locked) > 0 {
			return s.locked[0].at, true
		}
		if allowed, isSet := s.general[inlineWaiversKey].(located[bool]); isSet && !allowed.value {
			return allowed.at, true
		}
	}
	return place{}, false
}

// home returns the tier that first defines a team, or nil.
func (all tiers) home(team string) *tier {
	for _, t := range all {
		if _, isDefined := t.paths[team]; isDefined {
			return t
		}
	}
	return nil
}

// teamOf returns an input's team. One that was chosen wins over paths, unless it was defined
// only after a lock whose file gives the input to another.
func (all tiers) teamOf(absoluteInput string, chosen located[string], refused *attempts) (located[string], error) {
	home := all.home(chosen.value)
	for i, t := range all {
		if chosen.isSet() && (home == nil || home == t) {
			break
		}
		owner, err := t.owner(absoluteInput)
		if err != nil {
			return owner, err
		}
		if !owner.isSet() {
			continue
		}
		if !chosen.isSet() {
			// Only a clear claim is worth reporting, and none would count.
			chosen, _ = all[i+1:].teamOf(absoluteInput, chosen, new(attempts))
		}
		if chosen.isSet() {
			refused.add(chosen.at, "take inputs from team %s", owner.value, t.lock)
		}
		return owner, nil
	}
	return chosen, nil
}

// owner returns the team whose pattern fits best, at that pattern's place.
func (t *tier) owner(absoluteInput string) (located[string], error) {
	var best, rival located[string]
	var bestDepth, bestSpelled int
	for _, name := range slices.Sorted(maps.Keys(t.paths)) {
		for _, pattern := range t.paths[name] {
			depth, claim := pattern.depth(absoluteInput), located[string]{name, pattern.at}
			switch order := cmp.Or(depth-bestDepth, pattern.spelled()-bestSpelled); {
			case depth == 0:
			case order > 0:
				best, rival, bestDepth, bestSpelled = claim, located[string]{}, depth, pattern.spelled()
			case order == 0 && name != best.value:
				rival = claim
			}
		}
	}
	if rival.isSet() {
		return located[string]{}, fmt.Errorf("teams %s (%s) and %s (%s) both own it; make one pattern more specific, or give --team",
			best.value, best.at, rival.value, rival.at)
	}
	return best, nil
}
