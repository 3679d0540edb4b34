package remote

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/opencontainers/go-digest"
	"github.com/opencontainers/image-spec/specs-go"
	oci "github.com/opencontainers/image-spec/specs-go/v1"
	"oras.land/oras-go/v2/content"

	"github.com/guard/guard/bundles/internal/archive"
)

// conftest pushes a layer for each file, titled with the path that it was read from.
const (
	conftestPolicy = "application/vnd.cncf.openpolicyagent.policy.layer.v1+rego"
	conftestData   = "application/vnd.cncf.openpolicyagent.data.layer.v1+json"
)

// Push uploads an archive in the layout that OPA pulls, and returns its manifest's digest.
// The manifest holds no time, so one archive always has one digest.
func (c *Client) Push(ctx context.Context, ref Reference, packed []byte) (digest.Digest, error) {
	if !ref.inRegistry() || ref.Pin != "" {
		return "", errors.New("push takes oci://HOST/REPOSITORY:TAG; for HTTPS, put the file on any web server")
	}
	config := []byte("{}")
	layer := content.NewDescriptorFromBytes(oci.MediaTypeImageLayerGzip, packed)
	layer.Annotations = map[string]string{oci.AnnotationTitle: "bundle.tar.gz"}
	manifest := oci.Manifest{
		Versioned: specs.Versioned{SchemaVersion: 2},
		MediaType: oci.MediaTypeImageManifest,
		Config:    content.NewDescriptorFromBytes(oci.MediaTypeImageConfig, config),
		Layers:    []oci.Descriptor{layer},
	}
	encoded, err := json.Marshal(manifest)
	if err != nil {
		return "", err
	}
	described := content.NewDescriptorFromBytes(manifest.MediaType, encoded)
	registry := c.newSession(ref)
	return described.Digest, registry.do(func() error {
		if err := registry.Push(ctx, manifest.Config, bytes.NewReader(config)); err != nil {
			return err
		}
		if err := registry.Push(ctx, layer, bytes.NewReader(packed)); err != nil {
			return err
		}
		return registry.PushReference(ctx, described, bytes.NewReader(encoded), ref.artifact.ReferenceOrDefault())
	})
}

func (c *Client) pull(ctx context.Context, ref Reference) (*Download, error) {
	registry := c.newSession(ref)
	read := func(wanted digest.Digest, open func() (io.ReadCloser, error)) ([]byte, error) {
		return c.cached(wanted, func() ([]byte, error) { return registry.download(open) })
	}
	name := ref.Pin.String()
	if name == "" {
		name = ref.artifact.ReferenceOrDefault()
	}
	encoded, err := read(ref.Pin, func() (io.ReadCloser, error) {
		_, body, err := registry.FetchReference(ctx, name)
		return body, err
	})
	if err != nil {
		return nil, err
	}
	return assemble(encoded, func(layer oci.Descriptor) ([]byte, error) {
		// The digest becomes a path in the cache.
		if layer.Digest.Validate() != nil || layer.Digest.Algorithm() != digest.SHA256 {
			return nil, errors.New("its manifest has a layer with no SHA-256 digest")
		}
		return read(layer.Digest, func() (io.ReadCloser, error) { return registry.Blobs().Fetch(ctx, layer) })
	})
}

func (s *session) download(open func() (io.ReadCloser, error)) (downloaded []byte, err error) {
	err = s.do(func() error {
		body, err := open()
		if err != nil {
			return err
		}
		defer body.Close()
		downloaded, err = archive.ReadAll(body)
		return err
	})
	return downloaded, err
}

type layerReader func(oci.Descriptor) ([]byte, error)

// assemble reads the layers of a manifest.
func assemble(encoded []byte, read layerReader) (*Download, error) {
	var manifest oci.Manifest
	if err := json.Unmarshal(encoded, &manifest); err != nil {
		return nil, errors.New("its manifest is not valid JSON")
	}
	archives := layersOf(manifest, oci.MediaTypeImageLayerGzip)
	policies := layersOf(manifest, conftestPolicy)
	got := &Download{Pin: digest.FromBytes(encoded)}
	var err error
	switch {
	case len(archives) == 1 && len(policies) == 0:
		got.Archive, err = read(archives[0])
	case len(archives) == 0 && len(policies) > 0:
		if got.Policies, err = readFiles(policies, read); err == nil {
			got.Data, err = readFiles(layersOf(manifest, conftestData), read)
		}
	default:
		err = fmt.Errorf("not a bundle, which has one layer of type %s, or conftest's layers", oci.MediaTypeImageLayerGzip)
	}
	return got, err
}

func readFiles(layers []oci.Descriptor, read layerReader) (*archive.Files, error) {
	files := new(archive.Files)
	for _, layer := range layers {
		file, err := read(layer)
		if err == nil {
			err = files.Add(layer.Annotations[oci.AnnotationTitle], file)
		}
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}

func layersOf(manifest oci.Manifest, mediaType string) []oci.Descriptor {
	return slices.DeleteFunc(slices.Clone(manifest.Layers), func(layer oci.Descriptor) bool { return layer.MediaType != mediaType })
}
