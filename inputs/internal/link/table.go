package link

import (
	_ "embed"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"
)

//go:embed names.yaml
var namesYAML []byte

// table says which things have names and which properties hold them.
type table struct {
	things  map[string]thing
	uses    map[string][]use
	exposes map[string][]string
}

// thing is a type whose resources can be named.
type thing struct {
	Name   string `yaml:"name"`
	ARN    string `yaml:"arn"`
	Global bool   `yaml:"global"`
}

// use is a property that names a thing of one of the target types, the likeliest first.
type use struct {
	steps, targets []string
}

var loadTable = sync.OnceValue(func() *table {
	var file struct {
		Things  map[string]thing             `yaml:"things"`
		Uses    map[string]map[string]string `yaml:"uses"`
		Exposes map[string][]string          `yaml:"exposes"`
	}
	if err := yaml.Unmarshal(namesYAML, &file); err != nil {
		panic("link: embedded names.yaml: " + err.Error())
	}
	uses := make(map[string][]use, len(file.Uses))
	for user, properties := range file.Uses {
		for property, targets := range properties {
			uses[user] = append(uses[user], use{strings.Split(property, "."), strings.Fields(targets)})
		}
	}
	return &table{things: file.Things, uses: uses, exposes: file.Exposes}
})
