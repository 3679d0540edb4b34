// Package saved reads the archive that `terraform plan -out` writes.
package saved

import "bytes"

// Recognise reports whether data is a saved plan, whole or not.
func Recognise(data []byte) bool {
	// The name of a zip's first entry starts at this offset.
	const firstName = 30
	return bytes.HasPrefix(data, []byte("PK\x03\x04")) && len(data) > firstName && bytes.HasPrefix(data[firstName:], []byte("tfplan"))
}
