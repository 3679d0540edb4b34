package upload_test

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io/fs"
	"testing"
	"testing/fstest"

	"github.com/guard/guard/engine/admission/internal/upload"
)

func FuzzUnpack(f *testing.F) {
	files := fstest.MapFS{"stack/main.yaml": {Data: []byte("Resources: {}")}}
	var zipped, tarred, packed bytes.Buffer
	zipper, archiver, packer := zip.NewWriter(&zipped), tar.NewWriter(&tarred), gzip.NewWriter(&packed)
	_, _ = zipper.AddFS(files), zipper.Close()
	_, _ = archiver.AddFS(files), archiver.Close()
	_, _ = packer.Write(tarred.Bytes())
	_ = packer.Close()
	for _, body := range [][]byte{zipped.Bytes(), tarred.Bytes(), packed.Bytes(), []byte("{}")} {
		f.Add(body, "stack/main.yaml")
	}
	const limit = 1 << 16
	f.Fuzz(func(t *testing.T, body []byte, path string) {
		_, options, err := upload.Unpack(body, &upload.Options{Paths: []string{path}}, limit)
		if err != nil {
			return
		}
		if options.FS == nil || options.RunTerraform {
			t.Fatal("the upload may reach the disk")
		}
		unpacked := 0
		_ = fs.WalkDir(options.FS, ".", func(name string, _ fs.DirEntry, _ error) error {
			content, _ := fs.ReadFile(options.FS, name)
			unpacked += len(content)
			return nil
		})
		if unpacked > max(limit, len(body)) {
			t.Errorf("unpacked %d bytes", unpacked)
		}
	})
}
