package main

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/guard/guard/bundles"
	"github.com/guard/guard/engine/config"
)

// policyFlags choose the rules and their settings.
type policyFlags struct {
	files   []string
	bundles bundleFlags
	choices config.Choices
	rego    regoFlags
}

func (f *policyFlags) addFileFlagsTo(cmd *cobra.Command) {
	cmd.Flags().StringArrayVar(&f.files, "config", nil, "read the configuration `FILE` before guard.yaml (repeatable; later ones win)")
	f.rego.addTo(cmd)
	f.bundles.addTo(cmd)
}

func (f *policyFlags) addTo(cmd *cobra.Command) {
	f.addFileFlagsTo(cmd)
	flags := cmd.Flags()
	flags.StringVar(&f.choices.Team, "team", "", "use the settings of the team `NAME` (default: GUARD_TEAM, or by each input's path)")
	flags.StringVar(&f.choices.Environment, "environment", "", "use the settings of the environment `NAME` (default: GUARD_ENVIRONMENT)")
	flags.StringArrayVar(&f.choices.Only, "only", nil, "run just these bundles, areas or rules, as `NAME,NAME`, and the locked ones (repeatable)")
}

// addVerdictFlagsTo adds the flags that matter only where there are findings.
func (f *policyFlags) addVerdictFlagsTo(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&f.choices.FailOn, "fail-on", "", "the least `SEVERITY` that fails the run: error, warning, note or never (default error)")
	flags.StringVar(&f.choices.Baseline, "baseline", "", "fail only on findings that are not in this earlier JSON report `FILE`")
}

// configuration is the files and rules, ready for the choices of a run.
type configuration struct {
	files    *config.Config
	rules    *bundles.Set
	resolver *config.Resolver
}

func (f *policyFlags) resolve(ctx context.Context) (*configuration, error) {
	dir, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	// A variable's files come after the flags', so that it cannot get in before their locks.
	names := slices.Concat(f.files, filepath.SplitList(os.Getenv("GUARD_CONFIG")))
	files, mistakes := config.Load(config.Sources{Dir: dir, Files: names, Discover: true})
	if files == nil {
		return nil, mistakes
	}
	rules, err := f.loadRules(ctx, files)
	if err != nil {
		return nil, errors.Join(mistakes, err)
	}
	// Resolve lists the mistakes again, with its own.
	resolver, err := files.Resolve(rules)
	if err != nil {
		return nil, err
	}
	return &configuration{files: files, rules: rules, resolver: resolver}, nil
}

func (f *policyFlags) load(ctx context.Context) (*bundles.Set, *config.Policy, error) {
	resolved, err := f.resolve(ctx)
	if err != nil {
		return nil, nil, err
	}
	choices := f.choices
	choices.Variables, choices.Now = os.Environ(), time.Now()
	policy, err := resolved.resolver.Policy(choices)
	return resolved.rules, policy, err
}

func (f *policyFlags) loadRules(ctx context.Context, files *config.Config) (*bundles.Set, error) {
	rules, err := f.rego.builtin()
	if err == nil {
		rules, err = f.bundles.load(ctx, rules, files)
	}
	if err != nil {
		return nil, err
	}
	return f.rego.addFolders(rules, files.Policies())
}
