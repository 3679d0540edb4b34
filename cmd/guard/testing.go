package main

import (
	"github.com/spf13/cobra"

	"github.com/guard/guard/cmd/guard/internal/ruletest"
)

type testCommand struct {
	rego   regoFlags
	engine engineFlags
	strict bool
}

func newTestCommand() *cobra.Command {
	test := new(testCommand)
	cmd := &cobra.Command{
		Use:   "test [DIR...]",
		Short: "Test your own rules",
		Long: `Run the Rego tests in policy folders (default: policy), and check the files in the examples
folder beside each rule: those named fail*, pass* and unknown* must have that verdict.
Then make each judged value unknown, and warn when the rule goes silent or fails.

Exit status: 0 passed, 1 a test or example failed, 2 could not test.`,
		RunE: test.run,
	}
	cmd.Flags().StringArrayVarP(&test.rego.folders, "policy", "p", nil, "a policy `DIR`, as an argument is (repeatable)")
	cmd.Flags().BoolVar(&test.strict, "strict", false, "fail on warnings too")
	test.rego.addDataFlagTo(cmd)
	test.engine.addTo(cmd)
	test.engine.addTraceFlagTo(cmd)
	return cmd
}

func (c *testCommand) run(cmd *cobra.Command, folders []string) error {
	if c.rego.folders = append(c.rego.folders, folders...); len(c.rego.folders) == 0 {
		c.rego.folders = []string{defaultPolicyFolder}
	}
	c.rego.options.Tests, c.rego.options.AllNamespaces = true, true
	rules, err := c.rego.builtin()
	if err == nil {
		rules, err = c.rego.addFolders(rules, nil)
	}
	if err != nil {
		return err
	}
	options, err := c.engine.options(cmd, rules)
	if err != nil {
		return err
	}
	tested, err := ruletest.Run(cmd.Context(), rules, options)
	if err != nil {
		return err
	}
	if err := printLines(cmd.OutOrStdout(), tested.Lines()); err != nil {
		return err
	}
	if tested.Count(ruletest.Failed) > 0 || c.strict && len(tested.Warnings) > 0 {
		return errFailed
	}
	return nil
}
