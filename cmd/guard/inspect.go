package main

import (
	"github.com/spf13/cobra"

	"github.com/guard/guard/engine"
)

func newInspectCommand() *cobra.Command {
	var input inputFlags
	cmd := &cobra.Command{
		Use:   "inspect [PATH...]",
		Short: "Print the document that rules see",
		Long:  "Print the document that rules see, with secrets masked: one JSON value for each input.",
		RunE: func(cmd *cobra.Command, paths []string) error {
			docs, unread := input.load(cmd, paths)
			for _, doc := range docs {
				shown, err := engine.Inspect(doc)
				if err == nil {
					err = printJSON(cmd.OutOrStdout(), shown)
				}
				if err != nil {
					return err
				}
			}
			return unread
		},
	}
	input.addTo(cmd)
	return cmd
}
