package terraform

import (
	"slices"
	"strings"

	"github.com/guard/guard/inputs/document"
	"github.com/guard/guard/inputs/terraform/internal/plan"
)

// fill returns a planned value without its nulls, with what the setting tells of each unknown
// in it. An unknown that the author left out counts as null.
func (b *builder) fill(planned plan.Value, setting plan.Setting) any {
	switch {
	case planned.Unknown == nil:
		return b.copyOf(planned.Known)
	case planned.IsUnknown():
		return b.copyOf(setting.Resolve(planned))
	case planned.IsList():
		items := make([]any, planned.Len())
		for i, inner := range setting.Items(planned) {
			item := planned.Index(i)
			if items[i] = b.fill(item, inner); items[i] == nil && item.IsUnknown() {
				items[i] = &document.Unknown{Optional: true}
			}
		}
		return items
	}
	known, _ := planned.Known.(map[string]any)
	entries := make(map[string]any, len(known))
	for key, item := range planned.Entries {
		var value any
		if item.Unknown == nil {
			value = b.copyOf(item.Known)
		} else {
			value = b.fill(item, setting.Key(planned, key))
		}
		if value != nil {
			entries[key] = value
		}
	}
	return entries
}

// copyOf returns a value that shares nothing with the original, less the keys that are null.
func (b *builder) copyOf(value any) any {
	switch value := value.(type) {
	case map[string]any:
		entries := map[string]any{}
		for key, item := range value {
			if item != nil {
				entries[key] = b.copyOf(item)
			}
		}
		return entries
	case []any:
		items := make([]any, len(value))
		for i, item := range value {
			items[i] = b.copyOf(item)
		}
		return items
	case *document.Unknown:
		unknown := *value
		unknown.Among, unknown.Pieces = slices.Clone(value.Among), nil
		for _, piece := range value.Pieces {
			unknown.Pieces = append(unknown.Pieces, b.copyOf(piece))
		}
		if unknown.Resource != "" {
			b.named = append(b.named, &unknown)
		}
		return &unknown
	}
	return value
}

// maxChain is how many resources a value is followed through.
const maxChain = 16

// shortenChains makes an unknown that is a subnet's vpc_id into the id of the VPC that the
// subnet was given. A name stays, since it is how its own resource is referred to.
func (b *builder) shortenChains() {
	ends := make([]document.Unknown, len(b.named))
	for i, unknown := range b.named {
		ends[i] = *unknown
		for range maxChain {
			next := b.givenAs(&ends[i])
			if next == nil {
				break
			}
			ends[i] = *next
		}
	}
	for i, unknown := range b.named {
		unknown.Resource, unknown.Attribute = ends[i].Resource, ends[i].Attribute
	}
}

// givenAs returns the attribute of another resource that an unknown argument was set to.
func (b *builder) givenAs(unknown *document.Unknown) *document.Unknown {
	holder := b.doc.Resources[unknown.Resource]
	if holder == nil || unknown.Attribute == "name" {
		return nil
	}
	arguments, _ := holder.Properties.(map[string]any)
	given, _ := arguments[unknown.Attribute].(*document.Unknown)
	isRelay := slices.Contains([]string{"null_resource", "terraform_data", "time_sleep"}, holder.Type)
	if isRelay {
		given = relayed(arguments, unknown.Attribute)
	}
	if given == nil || given.Optional {
		return nil
	}
	// A random_pet's id names the bucket that it is given to, not the other way round.
	origin := b.doc.Resources[given.Resource]
	if origin == nil || (!isRelay && providerName(origin.Type) != providerName(holder.Type)) {
		return nil
	}
	return given
}

// relayed finds an unknown that passes through a resource only to make its users wait,
// as a cluster's name does through the triggers of a time_sleep.
func relayed(arguments map[string]any, attribute string) *document.Unknown {
	var path document.Path
	for step := range strings.SplitSeq(attribute, ".") {
		path = append(path, step)
	}
	if path[0] == "output" {
		path[0] = "input"
	}
	given, _ := path.In(arguments).(*document.Unknown)
	return given
}

func providerName(resourceType string) string {
	name, _, _ := strings.Cut(resourceType, "_")
	return name
}
