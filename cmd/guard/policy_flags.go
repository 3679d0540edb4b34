package main

import (
	"github.com/spf13/cobra"

	"github.com/guard/guard/bundles"
	"github.com/guard/guard/engine"
)

// policyFlags choose the rules and their settings.
type policyFlags struct{}

func (f *policyFlags) addTo(*cobra.Command) {}

func (f *policyFlags) load(*cobra.Command) (*bundles.Set, engine.Policy, error) {
	rules, err := bundles.Builtin()
	if err != nil {
		return nil, nil, err
	}
	return rules, engine.Defaults(rules), nil
}
