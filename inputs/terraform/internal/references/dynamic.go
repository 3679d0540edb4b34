package references

import (
	"maps"

	tfjson "github.com/hashicorp/terraform-json"

	"github.com/guard/guard/inputs/terraform/internal/plan"
)

// hidesMentions reports whether an instance has dynamic blocks that no source has revealed.
func hidesMentions(instance *plan.Instance) bool {
	declaration := instance.Group.Declaration
	return declaration.Blocks == nil && hasDynamic(instance.After, declaration.Expressions)
}

// hasDynamic reports whether the plan has more blocks than the configuration shows.
func hasDynamic(planned plan.Value, arguments map[string]*tfjson.Expression) bool {
	known, _ := planned.Known.(map[string]any)
	for name, value := range known {
		if items, _ := value.([]any); len(items) > 0 && hidesBlocks(planned.Key(name), arguments[name]) {
			return true
		}
	}
	return false
}

func hidesBlocks(planned plan.Value, expression *tfjson.Expression) bool {
	if !isBlocks(planned) || (expression != nil && len(expression.NestedBlocks) == 0) {
		return false
	}
	if expression == nil || planned.Len() > len(expression.NestedBlocks) {
		return true
	}
	// Sets are reordered, so an item is held against what any of the blocks has.
	merged := expression.NestedBlocks[0]
	if len(expression.NestedBlocks) > 1 {
		merged = map[string]*tfjson.Expression{}
		for _, arguments := range expression.NestedBlocks {
			maps.Copy(merged, arguments)
		}
	}
	for i := range planned.Len() {
		if hasDynamic(planned.Index(i), merged) {
			return true
		}
	}
	return false
}
