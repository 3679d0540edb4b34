package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/guard/guard/engine/config"
)

func newInitCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "init",
		Short: "Write a starter guard.yaml in the working folder",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			name, err := config.Init(".")
			if err == nil {
				_, err = fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s. After editing it, run: guard config validate\n", name)
			}
			return err
		},
	}
}
