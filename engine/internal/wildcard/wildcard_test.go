package wildcard_test

import (
	"testing"

	"github.com/guard/guard/engine/internal/wildcard"
)

func TestMatch(t *testing.T) {
	for test, want := range map[[2]string]bool{
		{"*", ""}: true, {"", "a"}: false, {"a*", "a/b.c"}: true, {"a*a", "a"}: false, {"*b*b", "abab"}: true, {"*b*b", "ab"}: false,
		{`web["a"]`, `web["a"]`}: true, {"web[0]", "web0"}: false, {"web[*]", "web[10]"}: true, {"web?", "web1"}: false, {"a**", "a"}: true,
	} {
		if got := wildcard.Match(test[0], test[1]); got != want {
			t.Errorf("Match(%q, %q) is %t", test[0], test[1], got)
		}
	}
}
