package bundles

import (
	"encoding/json"
	"io/fs"
	"sync"
	"testing/fstest"
)

// addition is what one call of With read.
type addition struct {
	Name  string
	Files map[string][]byte
}

// recorder is a folder that keeps what is read from it.
type recorder struct {
	fs.FS
	lock  sync.Mutex
	files map[string][]byte
}

func (r *recorder) ReadFile(name string) ([]byte, error) {
	content, err := fs.ReadFile(r.FS, name)
	if err == nil {
		r.lock.Lock()
		defer r.lock.Unlock()
		r.files[name] = content
	}
	return content, err
}

// Snapshot returns all that was added to the built-in rules, as it was read. Only Restore in
// the same build of guard understands it.
func (s *Set) Snapshot() ([]byte, error) { return json.Marshal(s.added) }

// Restore makes a set again from its Snapshot, whatever has become of its files.
func Restore(snapshot []byte) (*Set, error) {
	var added []addition
	if err := json.Unmarshal(snapshot, &added); err != nil {
		return nil, err
	}
	set, err := Builtin()
	for i := 0; i < len(added) && err == nil; i++ {
		folder := fstest.MapFS{}
		for name, content := range added[i].Files {
			folder[name] = &fstest.MapFile{Data: content}
		}
		set, err = set.With(added[i].Name, folder)
	}
	return set, err
}
