package files_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/guard/guard/inputs/internal/files"
)

func TestDiskStaysInsideTheRoot(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"repo/.git/HEAD", "repo/stack/main.yaml", "repo/shared.yaml", "repo-other/file.yaml", "named.yaml"} {
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, []byte(name), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	disk := new(files.Disk)
	disk.Allow("named.yaml")
	if err := errors.Join(os.Symlink("../repo-other/file.yaml", "repo/link.yaml"), disk.AddDefaultRoot("repo/stack")); err != nil {
		t.Fatal(err)
	}
	reader := files.NewReader(disk, nil)
	for name, readable := range map[string]bool{
		"repo/stack/../shared.yaml": true, "named.yaml": true, "repo-other/file.yaml": false, "repo/link.yaml": false,
	} {
		if _, err := reader.ReadFile(name); readable && err != nil || !readable && !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("%s: %v", name, err)
		}
	}
	if read := reader.Files(); len(read) != 2 {
		t.Errorf("recorded %d files, want the 2 that were read", len(read))
	}
}

func TestAFileOverTheLimitIsRefused(t *testing.T) {
	folder := t.TempDir()
	huge := filepath.Join(folder, "plan.json")
	if err := errors.Join(os.WriteFile(huge, nil, 0o644), os.Truncate(huge, files.MaxBytes+1)); err != nil {
		t.Fatal(err)
	}
	if _, err := files.NewReader(files.FS{FS: os.DirFS(folder)}, nil).ReadFile("plan.json"); !errors.Is(err, files.ErrTooLarge) {
		t.Errorf("got %v", err)
	}
}
