package saved_test

import (
	"archive/zip"
	"bytes"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/guard/guard/inputs/terraform/internal/saved"
)

func FuzzOpen(f *testing.F) {
	f.Add(`[{"Key":"","Dir":"."},{"Key":"net","Source":"./net","Dir":"net"}]`, "tfconfig/m-net/main.tf", 0)
	f.Add(`[{"Key":"","Dir":"../.."}]`, "tfconfig/m-/../../main.tf", 30)
	f.Fuzz(func(t *testing.T, modules, entry string, cut int) {
		var archive bytes.Buffer
		zipper := zip.NewWriter(&archive)
		for _, file := range [][2]string{{"tfplan", ""}, {"tfconfig/modules.json", modules}, {entry, "locals {}"}} {
			if writer, err := zipper.Create(file[0]); err == nil {
				_, _ = writer.Write([]byte(file[1]))
			}
		}
		_ = zipper.Close()
		plan, err := saved.Open("tfplan", archive.Bytes()[:archive.Len()-min(max(cut, 0), archive.Len())])
		if err != nil {
			if !strings.HasPrefix(err.Error(), "tfplan") {
				t.Errorf("the error does not name the file: %v", err)
			}
			return
		}
		snapshot := plan.Snapshot(fstest.MapFS{}, ".")
		for _, file := range snapshot.Files() {
			if text, err := snapshot.ReadFile(file.Path); err != nil || !bytes.Equal(text, file.Text) {
				t.Errorf("%q is quoted otherwise than it is read: %v", file.Path, err)
			}
		}
	})
}
