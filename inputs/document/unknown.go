package document

import "encoding/json"

// Unknown stands for a value that is not known before the deploy.
// With no Resource, Name or Pieces it has no identity and equals nothing, itself included.
type Unknown struct {
	// Resource and Attribute say that it is exactly this attribute of a resource or data
	// source of the input. For AWS types Attribute is CloudFormation's name, and "Ref" for
	// the primary identifier.
	Resource  string `json:"resource,omitempty"`
	Attribute string `json:"attribute,omitempty"`
	// Name identifies a value from outside the input, such as a parameter or "AWS::Region".
	Name string `json:"name,omitempty"`
	// Pieces make up a text: strings and *Unknowns without pieces, no two strings adjacent.
	Pieces []any `json:"pieces,omitempty"`
	// Among lists the only resources that a value without identity can come from. An entry
	// without its final index or key stands for every instance. Empty means any resource.
	Among []string `json:"among,omitempty"`
	// Optional is true when the value may turn out not to be set at all.
	// As a list's item it stands for any number of items.
	Optional bool `json:"optional,omitempty"`
}

// MarshalJSON writes the marker that rules see.
func (u *Unknown) MarshalJSON() ([]byte, error) {
	type fields Unknown
	return json.Marshal(map[string]*fields{"$unknown": (*fields)(u)})
}
