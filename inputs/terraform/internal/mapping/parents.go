package mapping

import (
	"strings"

	"github.com/guard/guard/inputs/document"
	"github.com/guard/guard/inputs/internal/link"
)

// maxHops bounds a chain of satellites that each take the parent's name from the one before.
const maxHops = 8

// group is some resources of one type: an instance, all instances of a block, or, unnamed, all.
type group struct {
	resourceType, name string
}

// parentFinder works out which resource a satellite configures.
type parentFinder struct {
	doc        *document.Document
	index      *link.Index
	satellites map[string]satellite
	groups     map[group][]*document.Resource
	// alike caches whether two blocks are looped over the same keys.
	alike map[[2]group]bool
}

func newParentFinder(doc *document.Document, satellites []satellite) *parentFinder {
	finder := &parentFinder{
		doc:        doc,
		index:      link.NewIndex(doc),
		satellites: make(map[string]satellite, len(satellites)),
		alike:      map[[2]group]bool{},
	}
	for _, satellite := range satellites {
		finder.satellites[satellite.Address] = satellite
	}
	return finder
}

// find returns the parent that a value names. Authors often take the name from another
// satellite of that parent, to have the two applied in order.
func (f *parentFinder) find(from satellite, parentType string, name any) *document.Resource {
	for range maxHops {
		if parent := f.index.Find(from.Resource, name, parentType); parent != nil {
			return parent
		}
		unknown, isUnknown := name.(*document.Unknown)
		if !isUnknown || f.satellites[unknown.Resource].entry == nil {
			break
		}
		from, name = f.satellites[unknown.Resource], nil
		for property, siblingsParent := range from.entry.Parents {
			if siblingsParent == parentType {
				name = f.paired(from, property, document.Path{property}.In(from.Properties))
			}
		}
	}
	return nil
}

// paired turns a looped reference into one to the instance with the satellite's own key,
// provided that the satellite is looped over exactly the keys of the block that it refers to.
func (f *parentFinder) paired(satellite satellite, property string, name any) any {
	unknown, isUnknown := name.(*document.Unknown)
	block, key := splitKey(satellite.Address)
	if !isUnknown || !isUntraced(unknown) || key == "" || len(unknown.Among) != 1 {
		return name
	}
	blocks := [2]group{{satellite.Type, block}, {satellite.entry.Parents[property], unknown.Among[0]}}
	if _, isCached := f.alike[blocks]; !isCached {
		f.alike[blocks] = f.haveSameKeys(blocks[0], blocks[1])
	}
	if !f.alike[blocks] {
		return name
	}
	return &document.Unknown{Resource: unknown.Among[0] + key, Attribute: "Ref"}
}

func (f *parentFinder) haveSameKeys(satellites, parents group) bool {
	for _, satellite := range f.members(satellites) {
		if _, key := splitKey(satellite.Address); f.doc.Resources[parents.name+key] == nil {
			return false
		}
	}
	return len(f.members(satellites)) == len(f.members(parents))
}

func (f *parentFinder) members(wanted group) []*document.Resource {
	if f.groups == nil {
		f.groups = map[group][]*document.Resource{}
		for address, resource := range f.doc.Resources {
			names := []string{"", address}
			if block, key := splitKey(address); key != "" {
				names = append(names, block)
			}
			for _, name := range names {
				f.groups[group{resource.Type, name}] = append(f.groups[group{resource.Type, name}], resource)
			}
		}
	}
	return f.groups[wanted]
}

// candidates returns the groups in which an unresolved name may yet turn out to be.
func candidates(parentType string, name any) []group {
	unknown, isUnknown := name.(*document.Unknown)
	if !isUnknown || !isUntraced(unknown) {
		return nil
	}
	if len(unknown.Among) == 0 {
		return []group{{parentType, ""}}
	}
	groups := make([]group, len(unknown.Among))
	for i, among := range unknown.Among {
		groups[i] = group{parentType, among}
	}
	return groups
}

// splitKey splits `aws_s3_bucket.logs["eu"]` before its instance key, if it has one.
func splitKey(address string) (block, key string) {
	start := len(address)
	switch {
	case strings.HasSuffix(address, `"]`):
		// A quote inside the key is escaped, so it never follows a bracket directly.
		start = strings.LastIndex(address[:len(address)-2], `["`)
	case strings.HasSuffix(address, "]"):
		start = strings.LastIndexByte(address, '[')
	}
	if start < 0 {
		return address, ""
	}
	return address[:start], address[start:]
}
