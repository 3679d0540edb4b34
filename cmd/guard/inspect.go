package main

import (
	"github.com/spf13/cobra"

	"github.com/guard/guard/engine"
)

type inspectCommand struct {
	input  inputFlags
	policy policyFlags
}

func newInspectCommand() *cobra.Command {
	inspect := new(inspectCommand)
	cmd := &cobra.Command{
		Use:   "inspect [PATH...]",
		Short: "Print the document that rules see",
		Long: `Print the document that rules see: one JSON value for each input.
Secrets are masked, among them those that your own rules mark.`,
		RunE: inspect.run,
	}
	inspect.input.addTo(cmd)
	inspect.policy.addTo(cmd)
	return cmd
}

func (c *inspectCommand) run(cmd *cobra.Command, paths []string) error {
	rules, policy, err := c.policy.load(cmd.Context())
	if err != nil {
		return err
	}
	inspector := engine.New(rules, engine.Options{})
	docs, unread := c.input.load(cmd, paths)
	for _, doc := range docs {
		settings, err := policy.For(doc.Path)
		if err != nil {
			return err
		}
		shown, err := inspector.Inspect(cmd.Context(), doc, settings)
		if err != nil {
			return err
		}
		if err := printJSON(cmd.OutOrStdout(), shown); err != nil {
			return err
		}
	}
	return unread
}
