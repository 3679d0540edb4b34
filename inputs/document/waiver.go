package document

// Waiver is an exception that an input grants itself. The engine decides whether it counts.
type Waiver struct {
	// Resources are the addresses of the instances of the declaration that it is written on.
	Resources []string
	// Rule is an ID, or a pattern with "*".
	Rule   string
	Reason string
	// Expires is empty, or a date as "2030-03-31".
	Expires string
	// Mistake, when not empty, says why it cannot apply.
	Mistake string
	File    string
	Line    int
}
