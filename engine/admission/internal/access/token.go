package access

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"slices"
	"strings"

	"github.com/guard/guard/engine/admission/internal/refusal"
)

// Token lets its bearer check as one team, in some environments.
type Token struct {
	Name         string   `yaml:"name"`
	SHA256       string   `yaml:"sha256"`
	Team         string   `yaml:"team"`
	Environments []string `yaml:"environments,omitempty"`
}

// NewSecret returns a token's text, which is too random for its hash to need a salt.
func NewSecret() string { return "guard_" + rand.Text() + rand.Text() }

// Hash returns what the file holds in place of a secret.
func Hash(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return hex.EncodeToString(sum[:])
}

func (f *File) indexTokens(found *mistakes) {
	f.byHash = map[string]*Token{}
	named := map[string]bool{}
	for i, token := range f.Tokens {
		at := place{"tokens", i}
		if token == nil {
			token = new(Token)
		}
		if token.Name == "" || named[token.Name] {
			found.add(at, "a token needs a name of its own, for the decision log")
		}
		hash := strings.ToLower(token.SHA256)
		switch sum, err := hex.DecodeString(hash); {
		case err != nil || len(sum) != sha256.Size:
			found.add(at, "sha256 takes the hash that `guard token` prints, never the token itself")
		case hash == Hash(""):
			found.add(at, "this is the hash of an empty token")
		case f.byHash[hash] != nil:
			found.add(at, "this is the same token as %s", f.byHash[hash].Name)
		}
		found.checkGrant(at, token.Team, token.Environments)
		named[token.Name], f.byHash[hash] = true, token
	}
}

// Bearer returns the token in an Authorization header.
func (f *File) Bearer(authorization string) (*Token, error) {
	scheme, secret, _ := strings.Cut(authorization, " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return nil, refusal.New(http.StatusUnauthorized, "the service needs a token, as Authorization: Bearer TOKEN")
	}
	// The time that the lookup takes tells only about the hash.
	token := f.byHash[Hash(strings.TrimSpace(secret))]
	if token == nil {
		return nil, refusal.New(http.StatusUnauthorized, "the service does not know this token")
	}
	return token, nil
}

// Grant returns the environment for a caller who asked for a team and an environment, or left either out.
func (t *Token) Grant(team, environment string) (string, error) {
	allowed := strings.Join(t.Environments, ", ")
	switch {
	case team != "" && team != t.Team:
		return "", refusal.New(http.StatusForbidden, "this token is for team %s, not %.80q", t.Team, team)
	case environment == "" && len(t.Environments) <= 1:
		return allowed, nil
	case environment == "":
		return "", refusal.New(http.StatusBadRequest, "name the environment; this token is for: %s", allowed)
	case len(t.Environments) == 0:
		return "", refusal.New(http.StatusForbidden, "this token is for no environment; leave it out")
	case !slices.Contains(t.Environments, environment):
		return "", refusal.New(http.StatusForbidden, "this token is not for environment %.80q, only for: %s", environment, allowed)
	}
	return environment, nil
}
