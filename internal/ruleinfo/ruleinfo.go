// Package ruleinfo carries what the engine must know of a bundles.Rule, without making it part of the Go API.
package ruleinfo

import (
	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/guard/guard/internal/constraints"
)

// Info is worked out when it is first asked for, so that it costs nothing for a rule that does not run.
type Info struct {
	// Constraints returns the limits and combinations that the rule has as data, or nil.
	Constraints func() *constraints.Table
	// MarksSecrets reports whether the rule calls guard.secret, itself or through a helper.
	MarksSecrets func() bool
	// Twinless says, by format, why a team's rule never judges some of its types there.
	Twinless map[string]string
	// OnlyViolations is true of a shipped rule that does nothing but report its constraints' violations.
	OnlyViolations bool
	// Link, on a shipped rule, loads shipped packages as they were compiled when guard was built.
	// Calls of the replaced helpers, keyed by their paths, go to builtins. It fails when the manifest is stale.
	// A definition's path is one step, as in data["rules.s3.bucket_name.deny"].
	Link func(replaced map[string]*ast.Builtin, packages ...string) (*ast.Compiler, error)
}

// Carrier is embedded in a rule. It has no exported field or method to pass on to it.
type Carrier struct{ info Info }

// Carry returns a carrier of info.
func Carry(info Info) Carrier { return Carrier{info} }

func (c *Carrier) carried() *Info { return &c.info }

// Of returns what a rule carries.
func Of(rule interface{ carried() *Info }) *Info { return rule.carried() }
