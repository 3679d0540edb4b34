package terraform_test

import (
	"archive/zip"
	"bytes"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"testing/fstest"

	"github.com/guard/guard/inputs/terraform"
)

// installTool makes a shell script the only terraform or tofu there is.
func installTool(t *testing.T, name, script string) {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("the stand-in for terraform is a shell script")
	}
	bin := t.TempDir()
	if err := os.WriteFile(filepath.Join(bin, name), []byte("#!/bin/sh\nPATH=/usr/bin:/bin\n"+script), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", bin)
}

func archiveOf(t *testing.T, add func(*zip.Writer) error) *fstest.MapFile {
	t.Helper()
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	if _, err := archive.Create("tfplan"); err != nil || add(archive) != nil || archive.Close() != nil {
		t.Fatal("could not write the archive")
	}
	return &fstest.MapFile{Data: data.Bytes()}
}

func TestSavedPlanBringsItsOwnSource(t *testing.T) {
	// The tool must be given the very bytes that were read, which are on no disk under that name.
	installTool(t, "tofu", `[ "$1 $2" = "show -json" ] && cmp -s "$3" testdata/changes/saved.zip && cat testdata/changes/plan.json`)
	original := fixture(t, "changes")
	files := fstest.MapFS{"tfplan": original["saved.zip"], "main.tf": text("edited since")}
	if !terraform.Recognise(files["tfplan"].Data) {
		t.Error("not recognised")
	}
	doc, err := terraform.Load(t.Context(), files, "tfplan", terraform.Options{RunTerraform: true})
	if err != nil {
		t.Fatal(err)
	}
	if origin := doc.Resources["terraform_data.kept"].Source.Locate(nil); origin.File != "main.tf" || origin.Line != 5 {
		t.Errorf("got %+v", origin)
	}
	if len(doc.Files) != 1 || doc.Files[0].Path != "main.tf" || !bytes.Equal(doc.Files[0].Text, original["main.tf"].Data) {
		t.Errorf("the files to quote are %q", doc.Files)
	}
}

func TestSavedPlanRefusals(t *testing.T) {
	installTool(t, "terraform", `printf '\nError: Failed to load plugin schemas\n\npassword = "hunter22"\n' >&2; exit 1`)
	saved := fixture(t, "changes")["saved.zip"]
	for name, test := range map[string]struct {
		file   *fstest.MapFile
		mayRun bool
		want   string
	}{
		"not allowed": {saved, false, `^tfplan: saved plan, and .*; run: terraform show -json tfplan > plan.json$`},
		"failing":     {saved, true, `failed \(Failed to load plugin schemas\); run: terraform show -json tfplan > plan.json$`},
		"cut":         {&fstest.MapFile{Data: saved.Data[:100]}, true, "damaged or cut off"},
		"not initialised": {archiveOf(t, func(archive *zip.Writer) error {
			lock, err := archive.Create(".terraform.lock.hcl")
			if err == nil {
				_, err = lock.Write([]byte(`provider "registry.opentofu.org/hashicorp/aws" {}`))
			}
			return err
		}), true, "this folder is not initialised; run: tofu show -json"},
		"too large": {archiveOf(t, func(archive *zip.Writer) error {
			_, err := archive.CreateRaw(&zip.FileHeader{Name: "tfstate", UncompressedSize64: 1 << 30})
			return err
		}), true, "limit of 512 MiB"},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := terraform.Load(t.Context(), fstest.MapFS{"tfplan": test.file}, "tfplan", terraform.Options{RunTerraform: test.mayRun})
			wantError(t, err, test.want)
		})
	}
}
