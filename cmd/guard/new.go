package main

import (
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/guard/guard/bundles"
	"github.com/guard/guard/cmd/guard/internal/scaffold"
)

// defaultPolicyFolder is conftest's too.
const defaultPolicyFolder = "policy"

func newNewCommand() *cobra.Command {
	var folder string
	cmd := &cobra.Command{
		Use:     "new AREA/NAME",
		Short:   "Start a rule of your own",
		Long:    "Write a working rule, which asks each bucket for an Owner tag, with a test and a failing and a passing example.",
		Example: "  guard new acme/owner-tag --policy policy",
		Args:    needArgs(1, "the rule's ID, as in: guard new acme/owner-tag", cobra.ExactArgs(1)),
		RunE: func(cmd *cobra.Command, args []string) error {
			builtin, err := bundles.Builtin()
			if err != nil {
				return err
			}
			written, err := scaffold.Rule(builtin, args[0], folder)
			if err != nil {
				return err
			}
			for _, name := range written {
				fmt.Fprintln(cmd.OutOrStdout(), "Wrote", filepath.ToSlash(name))
			}
			_, err = fmt.Fprintln(cmd.OutOrStdout(), "Make it yours, then run: guard test", folder)
			return err
		},
	}
	cmd.Flags().StringVarP(&folder, "policy", "p", defaultPolicyFolder, "the policy `DIR` to write into")
	return cmd
}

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

// needArgs says what is missing, where Cobra would only count.
func needArgs(least int, what string, then cobra.PositionalArgs) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) < least {
			return fmt.Errorf("%s needs %s", cmd.Name(), what)
		}
		return then(cmd, args)
	}
}
