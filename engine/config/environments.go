package config

import "slices"

// Environments returns the sorted names of the environments that the files define.
func (r *Resolver) Environments() []string { return slices.Clone(r.environments) }
