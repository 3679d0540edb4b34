package bundles

import (
	"encoding/json"
	"testing/fstest"

	"github.com/open-policy-agent/opa/v1/util"
)

// addition is what one call of With read.
type addition struct {
	Name    string
	Files   map[string][]byte
	Options Options
}

// Snapshot returns all that was added to the built-in rules, as it was read. Only Restore in
// the same build of guard understands it.
func (s *Set) Snapshot() ([]byte, error) {
	var added []addition
	for _, f := range s.folders {
		added = append(added, f.read)
	}
	return json.Marshal(added)
}

// Restore makes a set again from its Snapshot, whatever has become of its files.
func Restore(snapshot []byte) (*Set, error) {
	var added []addition
	if err := util.UnmarshalJSON(snapshot, &added); err != nil {
		return nil, err
	}
	set, err := Builtin()
	for i := 0; i < len(added) && err == nil; i++ {
		folder := fstest.MapFS{}
		for name, content := range added[i].Files {
			folder[name] = &fstest.MapFile{Data: content}
		}
		set, err = set.Using(added[i].Options).With(added[i].Name, folder)
	}
	return set, err
}
