package report

import (
	"bufio"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/guard/guard/engine"
	"github.com/guard/guard/inputs/document"
)

// graphEdge is an edge between the numbers of two nodes. Names are only ever labels.
type graphEdge struct {
	from, to        int
	hidden, failing bool
}

type graph struct {
	labels  [][2]string
	failing map[int]bool
	edges   []graphEdge
}

// WriteGraph draws a document's dependencies as "mermaid" or "dot". An arrow points at what is
// waited for. The cycles in the result's failing findings are red, their hidden edges dashed.
func WriteGraph(w io.Writer, format string, doc *document.Document, result *engine.Result) error {
	out := bufio.NewWriter(w)
	switch format {
	case "mermaid":
		newGraph(doc, result).mermaid(out)
	case "dot":
		newGraph(doc, result).dot(out)
	default:
		return fmt.Errorf("no graph format %q; choose mermaid or dot", format)
	}
	return out.Flush()
}

func newGraph(doc *document.Document, result *engine.Result) *graph {
	g := &graph{failing: map[int]bool{}}
	addresses := slices.Sorted(maps.Keys(doc.Resources))
	numbers := make(map[string]int, len(addresses))
	for i, address := range addresses {
		numbers[address] = i
		g.labels = append(g.labels, [2]string{Plain(address), Plain(doc.Resources[address].Native.Type)})
	}
	places := map[[2]int]int{}
	edge := func(from, to string, hidden bool) *graphEdge {
		ends := [2]int{numbers[from], numbers[to]}
		if _, isDrawn := places[ends]; !isDrawn {
			places[ends] = len(g.edges)
			g.edges = append(g.edges, graphEdge{from: ends[0], to: ends[1], hidden: hidden})
		}
		return &g.edges[places[ends]]
	}
	for _, address := range addresses {
		for _, other := range doc.Resources[address].DependsOn {
			if doc.Resources[other] != nil {
				edge(address, other, false)
			}
		}
	}
	for _, finding := range withStatus(result, engine.Fail) {
		for _, wait := range finding.Chain {
			edge(wait.From, wait.To, wait.Hidden).failing = true
			g.failing[numbers[wait.From]] = true
		}
	}
	return g
}

const failingColor = "#d1242f"

var mermaidEscapes = strings.NewReplacer("#", "#35;", `"`, "#quot;", "<", "#lt;", ">", "#gt;", "&", "#amp;", "`", "#96;", "%", "#37;")

func (g *graph) mermaid(w io.Writer) {
	fmt.Fprintln(w, "flowchart LR")
	for i, label := range g.labels {
		fmt.Fprintf(w, "  n%d[\"%s<br/>%s\"]\n", i, mermaidEscapes.Replace(label[0]), mermaidEscapes.Replace(label[1]))
		if g.failing[i] {
			fmt.Fprintf(w, "  style n%d stroke:%s,stroke-width:2px\n", i, failingColor)
		}
	}
	for i, edge := range g.edges {
		arrow := "-->"
		if edge.hidden {
			arrow = "-. hidden .->"
		}
		fmt.Fprintf(w, "  n%d %s n%d\n", edge.from, arrow, edge.to)
		if edge.failing {
			fmt.Fprintf(w, "  linkStyle %d stroke:%s,stroke-width:2px\n", i, failingColor)
		}
	}
}

var dotEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "&", "&amp;")

func (g *graph) dot(w io.Writer) {
	marked := map[bool]string{true: fmt.Sprintf(", color=%q, penwidth=2", failingColor)}
	fmt.Fprintln(w, "digraph dependencies {\n  rankdir=LR;\n  node [shape=box];")
	for i, label := range g.labels {
		fmt.Fprintf(w, "  n%d [label=\"%s\\n%s\"%s];\n", i, dotEscapes.Replace(label[0]), dotEscapes.Replace(label[1]), marked[g.failing[i]])
	}
	for _, edge := range g.edges {
		look := "style=solid"
		if edge.hidden {
			look = `style=dashed, label="hidden"`
		}
		fmt.Fprintf(w, "  n%d -> n%d [%s%s];\n", edge.from, edge.to, look, marked[edge.failing])
	}
	fmt.Fprintln(w, "}")
}
