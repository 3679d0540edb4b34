package capacity_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/guard/guard/engine/admission/internal/capacity"
	"github.com/guard/guard/engine/admission/internal/refusal"
)

func TestBytesAreBoundedTogether(t *testing.T) {
	const largest = "0123456789"
	room := capacity.New(100, int64(len(largest)))
	var places []*capacity.Place
	read := func(want int) {
		t.Helper()
		place, err := room.Take()
		if err == nil {
			places = append(places, place)
			_, err = place.ReadAll(strings.NewReader(largest), -1)
		}
		if refusal.Status(err) != want {
			t.Fatalf("upload %d: got %v, want status %d", len(places), err, want)
		}
	}
	for range 4 {
		read(http.StatusOK)
	}
	read(http.StatusTooManyRequests)
	places[0].Leave()
	read(http.StatusOK)
}
