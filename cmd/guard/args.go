package main

import (
	"fmt"

	"github.com/spf13/cobra"
)

// needArgs says what is missing, where Cobra would only count.
func needArgs(least int, what string, then cobra.PositionalArgs) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) < least {
			return fmt.Errorf("%s needs %s", cmd.Name(), what)
		}
		return then(cmd, args)
	}
}

func checkTextOrJSON(format string) error {
	if format != "text" && format != "json" {
		return fmt.Errorf("no format %q; choose text or json", format)
	}
	return nil
}
