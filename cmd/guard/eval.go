package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/guard/guard/engine"
	"github.com/guard/guard/engine/report"
)

type evalCommand struct {
	input  inputFlags
	policy policyFlags
	engine engineFlags
}

func newEvalCommand() *cobra.Command {
	eval := new(evalCommand)
	cmd := &cobra.Command{
		Use:   "eval QUERY PATH...",
		Short: "Evaluate Rego on the document that rules see",
		Long: `Evaluate a Rego query on the document that guard inspect prints, with the helpers imported as guard.
Print one JSON value for each way in which it holds: an expression's value, or the query's variables.

Exit status: 0 it has an answer, 1 it is undefined, 2 could not evaluate.`,
		Example: `  guard eval 'guard.resources("AWS::S3::Bucket")[_].tags' plan.json
  guard eval 'data.rules.acme.owner_tag.deny' template.yaml --policy policy`,
		Args: needArgs(2, "a query and an input, as in: guard eval 'object.keys(input.resources)' plan.json", cobra.ArbitraryArgs),
		RunE: eval.run,
	}
	eval.input.addTo(cmd)
	eval.policy.addTo(cmd)
	eval.engine.addTo(cmd)
	return cmd
}

func (c *evalCommand) run(cmd *cobra.Command, args []string) error {
	rules, policy, err := c.policy.load(cmd.Context())
	if err != nil {
		return err
	}
	options, err := c.engine.options(cmd, rules)
	if err != nil {
		return err
	}
	docs, err := c.input.load(cmd, args[1:])
	if err != nil {
		return err
	}
	evaluator, verdict := engine.New(rules, options), errFailed
	for _, doc := range docs {
		settings, err := policy.For(doc.Path)
		if err != nil {
			return err
		}
		answers, err := evaluator.Query(cmd.Context(), args[0], doc, settings)
		if err != nil {
			return err
		}
		if len(answers) == 0 {
			fmt.Fprintln(cmd.ErrOrStderr(), report.Plain(doc.Path)+": undefined")
		}
		for _, answer := range answers {
			if verdict = printJSON(cmd.OutOrStdout(), answer); verdict != nil {
				return verdict
			}
		}
	}
	return verdict
}
