package plan

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/go-json-experiment/json/jsontext"
	tfjson "github.com/hashicorp/terraform-json"

	"github.com/guard/guard/inputs/document"
)

const wayOut = "run: terraform plan -out tfplan && terraform show -json tfplan > plan.json"

// decoded is a plan in terraform-json's types. They are filled from tokens because their own
// decoding reads each byte many times, rounds numbers and lets a repeated key pass.
type decoded struct {
	tfjson.Plan
	errored bool
	keys    map[string]bool
	// lookedUp are the data sources that were read while planning.
	lookedUp []*tfjson.ResourceChange
	// plannedValues repeats ResourceChanges, so it is only decoded when those are missing.
	plannedValues []byte
}

// Decode reads a plan, and refuses whatever cannot show what an apply would do.
func Decode(ctx context.Context, name string, data []byte) (*Plan, error) {
	start := objectStart(data)
	if (start < 0 || !hasTelltale(data[start:])) && isPrintedPlan(data) {
		return nil, fmt.Errorf("%s: %w: this is text for people, not a plan's JSON; %s", name, document.ErrNotAnInput, wayOut)
	}
	if start < 0 {
		return nil, fmt.Errorf("%s: the file holds no JSON; %s", name, wayOut)
	}
	t := newTokens(ctx, data[start:])
	file := t.plan()
	end := start + int(t.decoder.InputOffset())
	if t.err != nil {
		return nil, describe(name, data, start, end, t.err)
	}
	if err := file.refusal(); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if at := surplus(data[end:]); at >= 0 {
		return nil, fmt.Errorf("%s:%d: more JSON follows the plan; keep each plan in a file of its own", name, lineAt(data, end+at))
	}
	if len(file.ResourceChanges) == 0 && file.plannedValues != nil {
		t = newTokens(ctx, file.plannedValues)
		if file.ResourceChanges = t.stateValues(true); t.err != nil {
			return nil, fmt.Errorf("%s: planned_values: %w", name, t.err)
		}
	}
	arranged, err := arrange(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return arranged, nil
}

func (d *decoded) refusal() error {
	isPlan := d.keys["planned_values"] || d.keys["resource_changes"] || d.keys["configuration"] || d.keys["errored"]
	switch {
	case d.keys["@level"]:
		return errors.New("this is the log stream of `terraform plan -json`, which holds no values; " + wayOut)
	case !isPlan && (d.keys["values"] || d.keys["lineage"] || (d.keys["format_version"] && len(d.keys) == 1)):
		return fmt.Errorf("%w: this is Terraform state, which says nothing about a change; %s", document.ErrNotAnInput, wayOut)
	case !isPlan && d.keys["encryption_version"]:
		return errors.New("this is an encrypted saved plan; run: tofu show -json tfplan > plan.json")
	case !isPlan:
		return fmt.Errorf("%w: this JSON has no planned changes; %s", document.ErrNotAnInput, wayOut)
	case d.errored:
		return errors.New("planning failed, so this errored plan is incomplete; fix what Terraform reported and plan again")
	case d.Validate() != nil:
		return fmt.Errorf("the plan's format_version is missing or outside %q; upgrade guard, or %s", tfjson.PlanFormatVersionConstraints, wayOut)
	case !d.keys["planned_values"] && !d.keys["resource_changes"]:
		return errors.New("the plan has neither resource_changes nor planned_values; " + wayOut)
	}
	return nil
}

// surplus finds JSON after the plan, or gives -1. Other lines are a CI wrapper's.
func surplus(rest []byte) int {
	line, _, _ := bytes.Cut(rest, []byte("\n"))
	if len(bytes.TrimSpace(line)) > 0 {
		return 0
	}
	return objectStart(rest)
}

// describe words a decoding error without the decoder's own text, which quotes the input.
func describe(name string, data []byte, start, offset int, err error) error {
	var syntax *jsontext.SyntacticError
	if errors.As(err, &syntax) {
		offset = start + int(syntax.ByteOffset)
	}
	place := fmt.Sprintf("%s:%d", name, lineAt(data, offset))
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF), errors.Is(err, io.EOF):
		return fmt.Errorf("%s: the plan is cut off, its JSON ends early; %s", place, wayOut)
	case syntax == nil:
		return fmt.Errorf("%s: at byte %d: %w", place, offset, err)
	case errors.Is(err, jsontext.ErrDuplicateName):
		return fmt.Errorf("%s: duplicate key %q, so one of its values would go unchecked; %s", place, syntax.JSONPointer.LastToken(), wayOut)
	}
	return fmt.Errorf("%s: invalid JSON at byte %d; %s", place, offset, wayOut)
}

func lineAt(data []byte, offset int) int {
	return 1 + bytes.Count(data[:min(offset, len(data))], []byte("\n"))
}

func (t *tokens) plan() *decoded {
	file := &decoded{keys: map[string]bool{}}
	for key := range t.members {
		file.keys[key] = true
		switch key {
		case "format_version":
			file.FormatVersion, _ = t.value().(string)
		case "errored":
			file.errored = t.flag()
		case "complete":
			file.Complete = new(t.flag())
		case "variables":
			file.Variables = t.variables()
		case "planned_values":
			// The decoder reads in place from a bytes.Buffer, so this stays valid.
			file.plannedValues = t.raw()
		case "resource_changes":
			for range t.items {
				file.ResourceChanges = append(file.ResourceChanges, t.resourceChange())
			}
		case "deferred_changes":
			for range t.items {
				t.only("resource_change", func() {
					file.DeferredChanges = append(file.DeferredChanges, &tfjson.DeferredResourceChange{ResourceChange: t.resourceChange()})
				})
			}
		case "output_changes":
			file.OutputChanges = mapOf(t, t.change)
		case "prior_state":
			t.only("values", func() { file.lookedUp = t.stateValues(false) })
		case "configuration":
			file.Config = t.config()
		default:
			t.skip()
		}
	}
	return file
}

// only reads one member of an object and skips the others.
func (t *tokens) only(wanted string, read func()) {
	for key := range t.members {
		if key == wanted {
			read()
		} else {
			t.skip()
		}
	}
}

// variables is lenient, since look-alikes of a plan have this key too.
func (t *tokens) variables() map[string]*tfjson.PlanVariable {
	entries, _ := t.value().(map[string]any)
	variables := make(map[string]*tfjson.PlanVariable, len(entries))
	for name, entry := range entries {
		fields, _ := entry.(map[string]any)
		if value, has := fields["value"]; has {
			variables[name] = &tfjson.PlanVariable{Value: value}
		}
	}
	return variables
}
