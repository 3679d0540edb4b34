package main

import (
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"github.com/guard/guard/bundles"
	"github.com/guard/guard/bundles/spelling"
	"github.com/guard/guard/engine"
	"github.com/guard/guard/engine/report"
)

// engineFlags bound a team's rules, and help to debug them.
type engineFlags struct {
	timeout   time.Duration
	mebibytes int32
	traced    []string
}

func (f *engineFlags) addTo(cmd *cobra.Command) {
	cmd.Flags().DurationVar(&f.timeout, "rule-timeout", engine.DefaultRuleTimeout, "the `TIME` that a team's rule may take on one input")
	cmd.Flags().Int32Var(&f.mebibytes, "rule-memory", engine.DefaultRuleMemory>>20, "the `MiB` of memory that a team's rule may take")
}

func (f *engineFlags) addTraceFlagTo(cmd *cobra.Command) {
	cmd.Flags().StringSliceVar(&f.traced, "trace", nil, "show on standard error where `RULE` stops, and with which values (repeatable)")
}

func (f *engineFlags) options(cmd *cobra.Command, rules *bundles.Set) (engine.Options, error) {
	var mistakes []error
	if f.timeout <= 0 || f.mebibytes <= 0 {
		mistakes = append(mistakes, errors.New("--rule-timeout and --rule-memory must be above 0"))
	}
	for _, id := range f.traced {
		_, err := findRule(rules, id)
		mistakes = append(mistakes, err)
	}
	var printing sync.Mutex
	return engine.Options{
		RuleTimeout: f.timeout, RuleMemory: int64(f.mebibytes) << 20, Trace: f.traced,
		Debug: func(line string) {
			printing.Lock()
			defer printing.Unlock()
			fmt.Fprintln(cmd.ErrOrStderr(), report.Plain(line))
		},
	}, errors.Join(mistakes...)
}

func findRule(rules *bundles.Set, id string) (*bundles.Rule, error) {
	if rule := rules.Rule(id); rule != nil {
		return rule, nil
	}
	var ids []string
	for _, rule := range rules.Rules() {
		ids = append(ids, rule.ID)
	}
	return nil, fmt.Errorf("no rule %q; %s", id, spelling.RuleHint(id, ids))
}
