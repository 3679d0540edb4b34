// Package gitroot finds the git repository around a folder, so that inputs, configuration and
// reports agree on where it starts.
package gitroot

import (
	"os"
	"path/filepath"
)

// Find returns the nearest folder that holds a .git entry, from an absolute folder upwards.
// Without one it returns the folder itself, and false.
func Find(folder string) (root string, found bool) {
	for above := folder; ; above = filepath.Dir(above) {
		if _, err := os.Lstat(filepath.Join(above, ".git")); err == nil {
			return above, true
		}
		if above == filepath.Dir(above) {
			return folder, false
		}
	}
}
