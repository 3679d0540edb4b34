// Package signature signs and verifies a bundle's files in OPA's format.
package signature

import (
	"bytes"
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/bundle"
	"github.com/open-policy-agent/opa/v1/util"

	"github.com/guard/guard/bundles/internal/archive"
)

// File holds a bundle's signature.
const File = ".signatures.json"

// keyID is the one that opa assumes.
const keyID = "default"

// Sign returns the files with a signature, in place of any that they had.
func (k *Key) Sign(files *archive.Files) (*archive.Files, error) {
	if k.private == "" {
		return nil, fmt.Errorf("%s is a public key; signing takes the private one", k.file)
	}
	files = withoutSignature(files)
	var listed []bundle.FileInfo
	for name, content := range files.All() {
		sum, err := hash(name, content)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		listed = append(listed, bundle.NewFile(name, hex.EncodeToString(sum), bundle.SHA256.String()))
	}
	token, err := bundle.GenerateSignedToken(listed, bundle.NewSigningConfig(k.private, k.algorithms[0], ""), keyID)
	if err != nil {
		return nil, err
	}
	encoded, err := json.Marshal(bundle.SignaturesConfig{Signatures: []string{token}})
	if err != nil {
		return nil, err
	}
	return files, files.Add(File, encoded)
}

func withoutSignature(files *archive.Files) *archive.Files {
	return files.Where(func(name string, _ []byte) bool { return name != File })
}

func hash(name string, content []byte) ([]byte, error) {
	hasher, err := bundle.NewSignatureHasher(bundle.SHA256)
	if err != nil {
		return nil, err
	}
	if !bundle.IsStructuredDoc(name) {
		return hasher.HashFile(content)
	}
	var value any
	if err := util.Unmarshal(content, &value); err != nil {
		return nil, err
	}
	return hasher.HashFile(value)
}

// Verify returns an error unless the key signed exactly these files. When they come from a
// folder, the signature may put its path before every name, as `opa sign` does.
func (k *Key) Verify(files *archive.Files, folder string) error {
	listed, err := k.signedList(files)
	if err != nil {
		return err
	}
	for name := range listed {
		if !strings.HasPrefix(name, archive.Clean(folder)+"/") {
			folder = ""
		}
	}
	for name, content := range withoutSignature(files).All() {
		listedAs := archive.Clean(folder + "/" + name)
		if _, isListed := listed[listedAs]; !isListed {
			return fmt.Errorf("%s was added after the bundle was signed", name)
		}
		// This takes the file off the list.
		if bundle.VerifyBundleFile(listedAs, *bytes.NewBuffer(content), listed) != nil {
			return fmt.Errorf("%s was changed after the bundle was signed", name)
		}
	}
	if len(listed) > 0 {
		return fmt.Errorf("%s was removed after the bundle was signed", slices.Min(slices.Collect(maps.Keys(listed))))
	}
	return nil
}

func (k *Key) signedList(files *archive.Files) (map[string]bundle.FileInfo, error) {
	encoded, isSigned := files.Get(File)
	if !isSigned {
		return nil, fmt.Errorf("it is not signed, and every bundle must be signed for %s; see guard bundle sign", k.file)
	}
	var signatures bundle.SignaturesConfig
	if json.Unmarshal(encoded, &signatures) != nil || len(signatures.Signatures) != 1 {
		return nil, errors.New(File + " must hold exactly one signature")
	}
	algorithm := algorithmOf(signatures.Signatures[0])
	if !slices.Contains(k.algorithms, algorithm) {
		return nil, fmt.Errorf("its signature is not valid for %s: it was made with another kind of key", k.file)
	}
	keys := map[string]*bundle.KeyConfig{keyID: {Key: k.public, Algorithm: algorithm}}
	signed, err := new(bundle.DefaultVerifier).VerifyBundleSignature(signatures, bundle.NewVerificationConfig(keys, keyID, "", nil))
	if err != nil {
		return nil, fmt.Errorf("its signature is not valid for %s: %w", k.file, err)
	}
	listed := make(map[string]bundle.FileInfo, len(signed))
	for name, info := range signed {
		listed[archive.Clean(name)] = info
	}
	return listed, nil
}

// algorithmOf returns "" for a token whose header cannot be read.
func algorithmOf(token string) string {
	encoded, _, _ := strings.Cut(token, ".")
	var header struct{ Alg string }
	if decoded, err := base64.RawURLEncoding.DecodeString(encoded); err != nil || json.Unmarshal(decoded, &header) != nil {
		return ""
	}
	return header.Alg
}
