package config_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/guard/guard/engine/config"
)

type schemaNode struct {
	Ref                  string `json:"$ref"`
	Properties           map[string]*schemaNode
	AdditionalProperties json.RawMessage
	Items                *schemaNode
	Enum                 []any
	Required             []string
	Definitions          map[string]*schemaNode
}

// schemaWalk holds the schema against what the reader says it would accept in the same place.
type schemaWalk struct {
	*testing.T
	root     *schemaNode
	compared int
}

func TestSchemaIsInStepWithTheReader(t *testing.T) {
	walk := &schemaWalk{T: t}
	if err := json.Unmarshal([]byte(config.Schema()), &walk.root); err != nil {
		t.Fatal(err)
	}
	if walk.visit(walk.root, "%s"); walk.compared < 20 {
		t.Errorf("only %d places were compared", walk.compared)
	}
}

// compare puts a probe where %s is, and reads the choices out of the complaints.
func (w *schemaWalk) compare(around, probe, pattern string, inSchema []string) {
	w.compared++
	_, err := config.Load(oneFile(w.T, "a.json", fmt.Sprintf(around, probe)))
	var inReader []string
	for _, parts := range regexp.MustCompile(pattern).FindAllStringSubmatch(fmt.Sprint(err), -1) {
		inReader = append(inReader, strings.Split(parts[1], ", ")...)
	}
	if !slices.Equal(slices.Sorted(slices.Values(inReader)), slices.Sorted(slices.Values(inSchema))) {
		w.Errorf("at %s the reader has %v and the schema %v", around, inReader, inSchema)
	}
}

func (w *schemaWalk) visit(node *schemaNode, around string) {
	if node.Ref != "" {
		node = w.root.Definitions[strings.TrimPrefix(node.Ref, "#/definitions/")]
	}
	var named schemaNode
	switch {
	case node.Properties != nil:
		w.compare(around, `{"zzzzzz": 0}`, "choose from (.*)", slices.Collect(maps.Keys(node.Properties)))
		w.compare(around, `{}`, `needs a (\w+):`, node.Required)
		if string(node.AdditionalProperties) != "false" {
			w.Errorf("at %s the schema allows other keys", around)
		}
		for key, property := range node.Properties {
			w.visit(property, fmt.Sprintf(around, `{"`+key+`": %s}`))
		}
	case node.Enum != nil:
		var allowed []string
		for _, value := range node.Enum {
			allowed = append(allowed, fmt.Sprint(value))
		}
		w.compare(around, `"zzzzzz"`, "(?:choose from|must be the number) (.*)", allowed)
	case node.Items != nil:
		w.visit(node.Items, fmt.Sprintf(around, "[%s]"))
	case json.Unmarshal(node.AdditionalProperties, &named) == nil:
		w.visit(&named, fmt.Sprintf(around, `{"name": %s}`))
	}
}
