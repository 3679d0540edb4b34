// Package script splits boot scripts into commands.
package script

import "github.com/guard/guard/inputs/document"

// Attach fills in the Scripts of each resource.
func Attach(_ *document.Document) {}
