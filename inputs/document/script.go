package document

// Script is a boot script split into commands.
type Script struct {
	// Path leads from the resource to the text, as in {"properties", "UserData"}.
	Path Path `json:"path"`
}
