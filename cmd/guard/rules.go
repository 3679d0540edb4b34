package main

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/guard/guard/bundles"
	"github.com/guard/guard/engine/report"
)

type rulesCommand struct {
	policy                   policyFlags
	format, control, checkov string
}

// listedRule is a rule with the settings that the configuration gives it.
type listedRule struct {
	bundles.Rule
	Enabled bool `json:"enabled"`
}

func newRulesCommand() *cobra.Command {
	rules := new(rulesCommand)
	cmd := &cobra.Command{
		Use:   "rules [FILTER...]",
		Short: "List the rules",
		Long: `List the rules with the settings that the configuration gives them.
A filter is a bundle, an area, a rule, a Security Hub control or a checkov ID.`,
		Example: "  guard rules eks\n  guard rules --checkov CKV_AWS_20",
		RunE:    rules.run,
	}
	cmd.Flags().StringVar(&rules.format, "format", "text", "the `FORMAT`: text or json")
	cmd.Flags().StringVar(&rules.control, "control", "", "list the rules nearest to a Security Hub control's `ID`, such as S3.2")
	cmd.Flags().StringVar(&rules.checkov, "checkov", "", "list the rules nearest to a checkov check's `ID`")
	rules.policy.addTo(cmd)
	return cmd
}

func (c *rulesCommand) run(cmd *cobra.Command, filters []string) error {
	if err := checkTextOrJSON(c.format); err != nil {
		return err
	}
	set, settings, err := c.policy.loadForNoInput(cmd)
	if err != nil {
		return err
	}
	filters = slices.DeleteFunc(append(filters, c.control, c.checkov), func(filter string) bool { return filter == "" })
	var listed []listedRule
	for _, rule := range set.Rules() {
		if len(filters) == 0 || slices.ContainsFunc(filters, rule.KnownAs) {
			chosen := settings.Rules[rule.ID]
			shown := listedRule{Rule: *rule, Enabled: chosen.Enabled}
			shown.Severity, shown.Params = chosen.Severity, chosen.Params
			listed = append(listed, shown)
		}
	}
	switch {
	case len(listed) == 0:
		return fmt.Errorf("no rule matches %s", strings.Join(filters, " or "))
	case c.format == "json":
		return printJSON(cmd.OutOrStdout(), listed)
	}
	return printRules(cmd.OutOrStdout(), listed)
}

func printRules(w io.Writer, rules []listedRule) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	for i := range rules {
		rule, state := &rules[i], ""
		if !rule.Enabled {
			state = " (off)"
		}
		fmt.Fprintf(table, "%s\t%s%s\t%s\n", report.Plain(rule.ID), rule.Severity, state, report.Plain(rule.Title))
	}
	return table.Flush()
}
