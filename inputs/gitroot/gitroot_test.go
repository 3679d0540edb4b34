package gitroot_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/guard/guard/inputs/gitroot"
)

func TestTheNearestRepositoryWins(t *testing.T) {
	outer := t.TempDir()
	submodule := filepath.Join(outer, "modules", "network")
	for _, folder := range []string{filepath.Join(outer, ".git"), submodule} {
		if err := os.MkdirAll(folder, 0o755); err != nil {
			t.Fatal(err)
		}
	}
	// In a submodule or a worktree, .git is a file.
	if err := os.WriteFile(filepath.Join(submodule, ".git"), nil, 0o644); err != nil {
		t.Fatal(err)
	}
	for folder, want := range map[string]string{outer: outer, filepath.Dir(submodule): outer, submodule: submodule} {
		if got, found := gitroot.Find(folder); got != want || !found {
			t.Errorf("Find(%s) = %s, %t; want %s", folder, got, found, want)
		}
	}
}
