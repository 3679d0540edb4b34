package main

import (
	"encoding/json"
	"fmt"
	"io"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/guard/guard/engine/config"
	"github.com/guard/guard/engine/report"
)

type configShowCommand struct {
	policy policyFlags
	format string
	all    bool
}

func newConfigShowCommand() *cobra.Command {
	show := new(configShowCommand)
	cmd := &cobra.Command{
		Use:     "show [INPUT]",
		Short:   "Print each effective setting and where it came from",
		Long:    "Print each effective setting and where it came from. An input's path chooses its team and waivers.",
		Example: "  guard config show --config org.yaml --environment production services/payments/stack.yaml",
		Args:    cobra.MaximumNArgs(1),
		RunE:    show.run,
	}
	show.policy.addTo(cmd)
	show.policy.addVerdictFlagsTo(cmd)
	cmd.Flags().StringVar(&show.format, "format", "text", "the `FORMAT`: text or json")
	cmd.Flags().BoolVar(&show.all, "all", false, "also list the settings of rules that keep their default")
	return cmd
}

func (c *configShowCommand) run(cmd *cobra.Command, paths []string) error {
	if err := checkTextOrJSON(c.format); err != nil {
		return err
	}
	_, policy, err := c.policy.load(cmd.Context())
	if err != nil {
		return err
	}
	input := "-"
	if len(paths) > 0 {
		input = paths[0]
	}
	effective, err := policy.For(input)
	if err != nil {
		return err
	}
	printNotices(cmd.ErrOrStderr(), effective.Notices)
	settings, err := policy.Explain(input, c.all)
	if err != nil {
		return err
	}
	if c.format == "json" {
		return printJSON(cmd.OutOrStdout(), settings)
	}
	return printSettings(cmd.OutOrStdout(), settings)
}

func printSettings(w io.Writer, settings []config.Setting) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "SETTING\tFROM\tVALUE")
	for _, setting := range settings {
		value, isText := setting.Value.(string)
		if !isText {
			spelled, err := json.Marshal(setting.Value)
			if err != nil {
				return err
			}
			value = string(spelled)
		}
		if setting.Layer != "" {
			setting.Source += " (" + setting.Layer + ")"
		}
		fmt.Fprintf(table, "%s\t%s\t%s\n", report.Plain(setting.Key), report.Plain(setting.Source), report.Plain(value))
	}
	return table.Flush()
}
