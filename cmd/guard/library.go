package main

import (
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/guard/guard/cmd/guard/internal/scaffold"
)

func newLibraryCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "library DIR",
		Short: "Export the helper library and the document's JSON Schema",
		Long: `Write the helper library and the document's JSON Schema, for stock opa, Regal and editors.
Keep DIR outside your policy folder, or give it a name that starts with a dot.`,
		Example: "  guard library .guard\n  opa test .guard/guard policy --ignore examples",
		Args:    needArgs(1, "the folder to write into, as in: guard library .guard", cobra.ExactArgs(1)),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := scaffold.Library(args[0]); err != nil {
				return err
			}
			_, err := fmt.Fprintf(cmd.OutOrStdout(), "Wrote %[1]s/guard, %[1]s/%[2]s and %[1]s/regal.yaml\n", filepath.ToSlash(filepath.Clean(args[0])), scaffold.SchemaFile)
			return err
		},
	}
}
