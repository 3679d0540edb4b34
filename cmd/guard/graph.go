package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/guard/guard/engine"
	"github.com/guard/guard/engine/report"
)

type graphCommand struct {
	input  inputFlags
	policy policyFlags
	format string
}

func newGraphCommand() *cobra.Command {
	graph := new(graphCommand)
	cmd := &cobra.Command{
		Use:   "graph FILE",
		Short: "Draw what waits for what",
		Long: `Draw an input's dependencies. An arrow points at what is waited for. Failing cycles are red,
and the edges in them that the deploy does not know of are dashed.`,
		Example: "  guard graph template.yaml --format dot | dot -Tsvg > stack.svg",
		Args:    cobra.ExactArgs(1),
		RunE:    graph.run,
	}
	cmd.Flags().StringVar(&graph.format, "format", "mermaid", "the `FORMAT`: mermaid or dot")
	graph.input.addTo(cmd)
	graph.policy.addTo(cmd)
	return cmd
}

func (c *graphCommand) run(cmd *cobra.Command, paths []string) error {
	rules, policy, err := c.policy.load(cmd.Context())
	if err != nil {
		return err
	}
	docs, err := c.input.load(cmd, paths)
	if err != nil {
		return err
	}
	if len(docs) > 1 {
		return fmt.Errorf("%s holds %d inputs; name one of them, such as %s", paths[0], len(docs), docs[0].Path)
	}
	result, err := engine.New(rules, engine.Options{}).Check(cmd.Context(), docs, policy)
	if err != nil {
		return err
	}
	return report.WriteGraph(cmd.OutOrStdout(), c.format, docs[0], result)
}
