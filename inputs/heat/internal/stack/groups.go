package stack

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/guard/guard/inputs/document"
	"github.com/guard/guard/inputs/heat/internal/functions"
	"github.com/guard/guard/inputs/heat/internal/hot"
)

// unknownType stands in for a member's type that is not known, or must not be shown.
const unknownType = "(unknown)"

// groupKind is how a type of group says what its members are.
type groupKind struct {
	definition string
	// sizes are the properties that give the size; the first that is set counts.
	sizes    []string
	indexVar string
	// attributes are its own, beside refs and refs_map. Any other name is asked of the members.
	attributes []string
}

var groupKinds = map[string]groupKind{
	"OS::Heat::ResourceGroup": {
		definition: "resource_def", sizes: []string{"count"}, indexVar: "%index%",
		attributes: []string{"attributes", "removed_rsrc_list"},
	},
	"OS::Heat::AutoScalingGroup": {
		definition: "resource", sizes: []string{"desired_capacity", "min_size"},
		attributes: []string{"outputs", "outputs_list", "current_size"},
	},
}

// expand creates a group's members; for an unknown size, only the first.
func (r *resource) expand(kind groupKind) {
	size, isKnown := r.groupSize(kind)
	if size > maxGroupSize {
		r.home.fail(r.written.Entry, fmt.Errorf("group %s has a size beyond the limit of %d members; lower it",
			r.Address, maxGroupSize))
		return
	}
	skipped, knowsSkipped := r.removedNames()
	r.partial = !isKnown || !knowsSkipped

	definition := r.property(kind.definition)
	typeName, _ := document.Path{"type"}.In(definition).(string)
	if r.home.secrets[typeName] {
		typeName = unknownType
	}
	properties := document.Path{"properties"}.In(definition)
	indexVar := kind.indexVar
	if custom, isSet := r.property("index_var").(string); isSet && indexVar != "" {
		indexVar = custom
	}
	first := resource{
		home: r.home, written: r.written.nearest("properties", kind.definition), parent: r, group: r,
		registry: r.registry.Inside(r.name, r.resolved), exists: yes, started: true, ordered: true,
	}
	addresses := []any{}
	for number := 0; len(r.members) < size && r.home.proceed(r.written.Entry); number++ {
		member := first
		if member.name = strconv.Itoa(number); skipped[member.name] {
			continue
		}
		member.declare(r.Address+"/", cmp.Or(typeName, unknownType))
		member.Attributes["group"] = r.Address
		filled := functions.FillIndex(r.home.budget, properties, indexVar, member.name)
		r.home.secrets.share(properties, filled)
		member.create(filled)
		r.home.secrets.share(filled, properties)
		r.members, addresses = append(r.members, &member), append(addresses, member.Address)
	}
	r.Attributes["members"] = addresses
}

func (r *resource) groupSize(kind groupKind) (int, bool) {
	for _, name := range kind.sizes {
		if value := r.property(name); value != nil {
			if size, isKnown := hot.Integer(value); isKnown {
				return size, true
			}
			return 1, false
		}
	}
	return 1, true
}

// removedNames are those under removal_policies, and whether all of them are known.
func (r *resource) removedNames() (map[string]bool, bool) {
	names, complete := map[string]bool{}, true
	functions.Leaves(r.property("removal_policies"), func(leaf any) {
		if name, isKnown := hot.Text(leaf); isKnown {
			names[name] = true
		} else if leaf != nil {
			complete = false
		}
	})
	return names, complete
}
