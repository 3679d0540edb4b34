package mapping

import "testing"

func TestLoads(t *testing.T) {
	c := newCatalog()
	for n := range c.texts {
		if c.entry(n).root == nil {
			t.Error(n)
		}
	}
}
