package engine

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
)

// policyDigest identifies the rules and the effective settings together, as "sha256:HEX".
func (e *Engine) policyDigest(settings *Settings) string {
	return fmt.Sprintf("sha256:%x", sha256.Sum256([]byte(e.rulesDigest()+"\n"+settings.digest())))
}

func (s *Settings) digest() string {
	spelled, _ := json.Marshal(s) // Params come from JSON, YAML or TOML.
	return fmt.Sprintf("sha256:%x", sha256.Sum256(spelled))
}
