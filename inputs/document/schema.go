package document

import _ "embed"

//go:embed schema.json
var schema string

// Schema returns the JSON Schema of the input that rules see: a Document, with what the engine adds.
func Schema() string { return schema }
