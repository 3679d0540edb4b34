package signature

import (
	"crypto"
	"crypto/ecdsa"
	"crypto/ed25519"
	"crypto/rsa"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"os"
	"strings"
)

// Key verifies, and signs if it is private.
type Key struct {
	file string
	// public and private are PEM, which is how OPA takes keys.
	public, private string
	// algorithms are those that suit the key; it signs with the first. A token cannot choose
	// another, such as HS256 with the public key as the secret.
	algorithms []string
}

// ReadKey reads an RSA, ECDSA or Ed25519 key, or a certificate for one, from unencrypted PEM.
func ReadKey(file string) (*Key, error) {
	if strings.Contains(file, "-----BEGIN") {
		return nil, errors.New("the key must be given as a file's name, not as its text")
	}
	text, err := os.ReadFile(file)
	if err != nil {
		return nil, fmt.Errorf("cannot read the key: %w", err)
	}
	block, rest := pem.Decode([]byte(strings.TrimPrefix(string(text), "\uFEFF")))
	// `openssl ecparam -genkey` writes the curve before the key.
	if block != nil && block.Type == "EC PARAMETERS" {
		block, _ = pem.Decode(rest)
	}
	if block == nil {
		return nil, fmt.Errorf("%s: not a PEM key; make one with: openssl genpkey -algorithm ed25519", file)
	}
	key, public := &Key{file: file}, parse(block)
	if signer, isPrivate := public.(crypto.Signer); isPrivate {
		key.private, public = string(pem.EncodeToMemory(block)), signer.Public()
	}
	encoded, err := x509.MarshalPKIXPublicKey(public)
	if key.algorithms = algorithmsFor(public); err != nil || key.algorithms == nil {
		return nil, fmt.Errorf("%s: cannot use this %s; bundles take unencrypted RSA, ECDSA and Ed25519 keys", file, block.Type)
	}
	key.public = string(pem.EncodeToMemory(&pem.Block{Type: "PUBLIC KEY", Bytes: encoded}))
	return key, nil
}

// parse returns nil for what is not a key.
func parse(block *pem.Block) (key any) {
	var err error
	switch block.Type {
	case "PUBLIC KEY":
		key, err = x509.ParsePKIXPublicKey(block.Bytes)
	case "RSA PUBLIC KEY":
		key, err = x509.ParsePKCS1PublicKey(block.Bytes)
	case "PRIVATE KEY":
		key, err = x509.ParsePKCS8PrivateKey(block.Bytes)
	case "RSA PRIVATE KEY":
		key, err = x509.ParsePKCS1PrivateKey(block.Bytes)
	case "EC PRIVATE KEY":
		key, err = x509.ParseECPrivateKey(block.Bytes)
	case "CERTIFICATE":
		var certificate *x509.Certificate
		if certificate, err = x509.ParseCertificate(block.Bytes); err == nil {
			key = certificate.PublicKey
		}
	}
	if err != nil {
		return nil
	}
	return key
}

func algorithmsFor(public any) []string {
	switch public := public.(type) {
	case *rsa.PublicKey:
		return []string{"RS256", "RS384", "RS512", "PS256", "PS384", "PS512"}
	case *ecdsa.PublicKey:
		return map[int][]string{256: {"ES256"}, 384: {"ES384"}, 521: {"ES512"}}[public.Params().BitSize]
	case ed25519.PublicKey:
		return []string{"EdDSA", "Ed25519"}
	}
	return nil
}
