package admission

import (
	"net/http"
	"sync"
	"time"

	"github.com/guard/guard/engine"
	"github.com/guard/guard/engine/admission/internal/access"
	"github.com/guard/guard/engine/admission/internal/refusal"
	"github.com/guard/guard/engine/config"
)

// settings are those for an input without a path. A caller names its files as it likes, so
// their paths must choose no team and no waiver.
func (g *generation) settings(team, environment string) (*engine.Settings, error) {
	policy, err := g.Resolver.Policy(config.Choices{Team: team, Environment: environment, Now: time.Now()})
	if err != nil {
		return nil, refusal.New(http.StatusBadRequest, "%s", access.WithoutFlags(err))
	}
	return policy.For("-")
}

// mostRemembered bounds a generation's settings. Without tokens, a caller may name any environment.
const mostRemembered = 1024

// remembered holds settings by team and environment.
type remembered struct {
	sync.Mutex
	settings map[[2]string]*engine.Settings
}

// settingsForWorkers leaves out the rules' defaults. It works that out once for each team and environment.
func (g *generation) settingsForWorkers(team, environment string) (*engine.Settings, error) {
	g.remembered.Lock()
	defer g.remembered.Unlock()
	key := [2]string{team, environment}
	if g.remembered.settings[key] == nil {
		whole, err := g.settings(team, environment)
		if err != nil {
			return nil, err
		}
		if count := len(g.remembered.settings); count == 0 || count == mostRemembered {
			g.remembered.settings = map[[2]string]*engine.Settings{}
		}
		g.remembered.settings[key] = g.workers.WithoutDefaults(whole)
	}
	dated := *g.remembered.settings[key]
	dated.Now = time.Now()
	return &dated, nil
}
