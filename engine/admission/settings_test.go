package admission

import (
	"strconv"
	"testing"
	"time"

	"github.com/guard/guard/engine/admission/internal/worker"
)

func generationWithoutWorkers(t *testing.T) *generation {
	t.Helper()
	policy, err := newFixture(t, nil).load(t.Context())
	must(t, err)
	return &generation{Policy: policy, workers: &workers{Pool: new(worker.Pool)}}
}

// A waiver expires by the settings' time, however long the service has run.
func TestRememberedSettingsHaveTheTimeOfTheCheck(t *testing.T) {
	g := generationWithoutWorkers(t)
	_, err := g.settingsForWorkers("", "")
	must(t, err)
	asked := time.Now()
	settings, err := g.settingsForWorkers("", "")
	must(t, err)
	if settings.Now.Before(asked) {
		t.Errorf("settings asked for at %v are dated %v", asked, settings.Now)
	}
}

func TestCallersCannotGrowRememberedSettings(t *testing.T) {
	g := generationWithoutWorkers(t)
	for i := range mostRemembered + 1 {
		environment := "e" + strconv.Itoa(i)
		settings, err := g.settingsForWorkers("", environment)
		must(t, err)
		if settings.Environment != environment {
			t.Fatalf("asked for %s, got %s", environment, settings.Environment)
		}
	}
	if count := len(g.remembered.settings); count > mostRemembered {
		t.Errorf("%d settings are remembered, over %d", count, mostRemembered)
	}
}
