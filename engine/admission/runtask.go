package admission

import (
	"context"
	"net/http"
	"time"

	"github.com/guard/guard/engine"
	"github.com/guard/guard/engine/admission/internal/capacity"
	"github.com/guard/guard/engine/admission/internal/refusal"
	"github.com/guard/guard/engine/admission/internal/runtask"
	"github.com/guard/guard/engine/admission/internal/upload"
)

// verdictWindow is how long HCP Terraform waits for a verdict.
const verdictWindow = 10 * time.Minute

// answerRunTask only accepts a task. HCP Terraform wants the verdict in a call of its own.
func (s *service) answerRunTask(w http.ResponseWriter, r *http.Request) {
	d := newDecision(w, r)
	callers := s.generation().access
	task, err := runtask.Accept(r, callers.RunTask)
	if task != nil {
		d.Workspace, d.RunID = task.Organization+"/"+task.Workspace, task.RunID
	}
	if err == nil && !task.IsRegistration() {
		if workspace := callers.RunTask.Workspace(task.Organization, task.Workspace); workspace != nil {
			d.Team = workspace.Team
		}
		var place *capacity.Place
		if place, err = s.capacity.Take(callers.Share(d.Team)); err == nil {
			s.tasks.Go(func() { s.runTask(task, place, d) })
		}
	}
	if err != nil {
		result, status := s.record(d, nil, err)
		s.reply(w, r, status, result)
		return
	}
	s.reply(w, r, http.StatusOK, struct{}{})
}

func (s *service) runTask(task *runtask.Task, place *capacity.Place, d *decision) {
	defer place.Leave()
	ctx, cancel := context.WithTimeout(s.patience, verdictWindow)
	defer cancel()
	d.Verdict = unchecked
	result, err := s.checkTask(ctx, task, place, d)
	result, _ = s.record(d, result, err)
	if err := task.Deliver(ctx, result); err != nil {
		s.metrics.callbacks(1, "failed")
		s.Log.Error("cannot deliver a run task's verdict", "id", d.ID, "run_id", task.RunID, "error", err)
		return
	}
	s.metrics.callbacks(1, "ok")
}

func (s *service) checkTask(ctx context.Context, task *runtask.Task, place *capacity.Place, d *decision) (*engine.Result, error) {
	held, release := s.hold()
	defer release()
	workspace := held.access.RunTask.Workspace(task.Organization, task.Workspace)
	if workspace == nil {
		return nil, refusal.New(http.StatusForbidden, "workspace %s belongs to no team; add it to run_task in the service's file", d.Workspace)
	}
	d.Team, d.Environment = workspace.Team, workspace.Environment
	settings, err := held.settingsForWorkers(workspace.Team, workspace.Environment)
	if err != nil {
		return nil, err
	}
	fetching, cancel := context.WithTimeout(ctx, s.Timeout)
	defer cancel()
	plan, err := task.FetchPlan(fetching, place.ReadAll)
	if err != nil {
		return nil, err
	}
	return held.workers.Check(ctx, plan, &upload.Options{Paths: []string{"plan.json"}}, settings)
}
