package plan

import (
	tfjson "github.com/hashicorp/terraform-json"
)

func (t *tokens) resourceChange() *tfjson.ResourceChange {
	t.fail(t.ctx.Err())
	resource := &tfjson.ResourceChange{}
	for key := range t.members {
		switch key {
		case "module_address":
			resource.ModuleAddress = t.name()
		case "deposed":
			resource.DeposedKey = t.text()
		case "change":
			resource.Change = t.change()
		default:
			t.naming(resource, key)
		}
	}
	return resource
}

// naming reads a member that changes and states have in common, and skips any other.
func (t *tokens) naming(resource *tfjson.ResourceChange, key string) {
	switch key {
	case "address":
		resource.Address = t.text()
	case "mode":
		resource.Mode = tfjson.ResourceMode(t.name())
	case "type":
		resource.Type = t.name()
	case "name":
		resource.Name = t.text()
	case "index":
		resource.Index = t.value()
	default:
		t.skip()
	}
}

func (t *tokens) change() *tfjson.Change {
	change := &tfjson.Change{}
	for key := range t.members {
		switch key {
		case "actions":
			for range t.items {
				change.Actions = append(change.Actions, tfjson.Action(t.name()))
			}
		case "before":
			change.Before = t.value()
		case "after":
			change.After = t.value()
		case "after_unknown":
			change.AfterUnknown = t.mask(false)
		case "before_sensitive":
			change.BeforeSensitive = t.mask(false)
		case "after_sensitive":
			change.AfterSensitive = t.mask(true)
		case "replace_paths":
			change.ReplacePaths, _ = t.value().([]any)
		default:
			t.skip()
		}
	}
	return change
}

// stateValues reads the data sources of a state, and its resources if asked,
// as changes that do nothing.
func (t *tokens) stateValues(managed bool) []*tfjson.ResourceChange {
	var found []*tfjson.ResourceChange
	t.only("root_module", func() { found = t.stateModule(found, managed) })
	return found
}

func (t *tokens) stateModule(found []*tfjson.ResourceChange, managed bool) []*tfjson.ResourceChange {
	var own []*tfjson.ResourceChange
	address := ""
	for key := range t.members {
		switch key {
		case "address":
			address = t.text()
		case "resources":
			for range t.items {
				if resource := t.stateResource(managed); managed || resource.Mode == tfjson.DataResourceMode {
					own = append(own, resource)
				}
			}
		case "child_modules":
			for range t.items {
				found = t.stateModule(found, managed)
			}
		default:
			t.skip()
		}
	}
	for _, resource := range own {
		resource.ModuleAddress = address
	}
	return append(found, own...)
}

func (t *tokens) stateResource(managed bool) *tfjson.ResourceChange {
	t.fail(t.ctx.Err())
	resource := &tfjson.ResourceChange{Change: &tfjson.Change{Actions: tfjson.Actions{tfjson.ActionNoop}}}
	for key := range t.members {
		switch {
		case !managed && resource.Mode == tfjson.ManagedResourceMode:
			t.skip()
		case key == "values":
			resource.Change.After = t.value()
		case key == "sensitive_values":
			resource.Change.AfterSensitive = t.mask(true)
		default:
			t.naming(resource, key)
		}
	}
	return resource
}
