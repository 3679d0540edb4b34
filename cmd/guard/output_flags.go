package main

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/guard/guard/engine"
	"github.com/guard/guard/engine/report"
)

// outputFlags say how a result is reported.
type outputFlags struct {
	format  string
	options report.Options
}

func (f *outputFlags) addTo(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&f.format, "format", "text", "the `FORMAT` on standard output: "+strings.Join(report.Formats(), ", "))
	flags.BoolVar(&f.options.Undecided, "show-unknown", false, "list the results that turn on values not known yet")
	flags.BoolVar(&f.options.Notes, "show-notes", false, "list each note instead of counting them by rule")
}

// validate lets a mistake show before the work is done.
func (f *outputFlags) validate() error { return report.CheckFormat(f.format) }

func (f *outputFlags) write(cmd *cobra.Command, result *engine.Result) error {
	options := f.options
	options.Color = wantsColor(cmd.OutOrStdout())
	return report.Write(cmd.OutOrStdout(), f.format, result, options)
}
