// Package mapping rewrites a Terraform document in CloudFormation's vocabulary.
package mapping

import "github.com/guard/guard/inputs/document"

// Written says whether the author wrote an argument.
type Written int

// The answers. Maybe is for what a plan hides, such as dynamic blocks.
const (
	No Written = iota
	Yes
	Maybe
)

// Project rewrites a document that is wholly in Terraform's words.
func Project(_ *document.Document, _ func(address string, path document.Path) Written) {}
