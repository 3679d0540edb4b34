package attest

import (
	"bytes"
	"encoding/pem"
	"errors"
	"fmt"

	"github.com/secure-systems-lab/go-securesystemslib/dsse"
	"github.com/secure-systems-lab/go-securesystemslib/signerverifier"
)

// Key signs, if it is private, and verifies.
type Key struct {
	signer  dsse.SignerVerifier
	private bool
}

// ParseKey reads an Ed25519 or ECDSA key, private or public, from unencrypted PEM.
func ParseKey(text []byte) (*Key, error) {
	block, rest := pem.Decode(bytes.TrimPrefix(text, []byte("\uFEFF")))
	// `openssl ecparam -genkey` writes the curve before the key.
	if block != nil && block.Type == "EC PARAMETERS" {
		block, _ = pem.Decode(rest)
	}
	if block == nil {
		return nil, errors.New("not a PEM key; make one with: openssl genpkey -algorithm ed25519")
	}
	loaded, err := signerverifier.LoadKey(pem.EncodeToMemory(block))
	if err != nil {
		return nil, fmt.Errorf("cannot use this %s; guard takes unencrypted Ed25519 and ECDSA keys in PKCS #8, SEC 1 or PKIX form", block.Type)
	}
	key := &Key{private: loaded.KeyVal.Private != ""}
	switch loaded.KeyType {
	case signerverifier.ED25519KeyType:
		key.signer, err = signerverifier.NewED25519SignerVerifierFromSSLibKey(loaded)
	case signerverifier.ECDSAKeyType:
		key.signer, err = signerverifier.NewECDSASignerVerifierFromSSLibKey(loaded)
	default:
		err = fmt.Errorf("this key is %s; guard takes Ed25519 and ECDSA keys", loaded.KeyType)
	}
	if err != nil {
		return nil, err
	}
	return key, nil
}

// ParseSigningKey is ParseKey for a key that must be private.
func ParseSigningKey(text []byte) (*Key, error) {
	key, err := ParseKey(text)
	if err == nil && !key.private {
		return nil, errors.New("this is a public key; signing takes the private one")
	}
	return key, err
}
