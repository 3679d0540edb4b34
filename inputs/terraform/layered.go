package terraform

import (
	"github.com/guard/guard/inputs/document"
	"github.com/guard/guard/inputs/terraform/internal/plan"
)

// layered is a setting read from source, with the plan's own references to fall back on,
// so that a module whose source is missing leaves no less known than no source at all.
type layered struct {
	plan.Setting
	traced plan.Setting
}

// layer puts a setting from source, which may be nil, over a traced one.
func layer(written, traced plan.Setting) plan.Setting {
	if written == nil {
		return traced
	}
	if written == plan.Setting(plan.Omitted) {
		return written
	}
	return layered{written, traced}
}

func (l layered) Key(planned plan.Value, name string) plan.Setting {
	return layer(l.Setting.Key(planned, name), l.traced.Key(planned, name))
}

func (l layered) Items(planned plan.Value) []plan.Setting {
	settings := l.Setting.Items(planned)
	for i, traced := range l.traced.Items(planned) {
		settings[i] = layer(settings[i], traced)
	}
	return settings
}

func (l layered) Given(planned plan.Value) plan.Certainty {
	given := l.Setting.Given(planned)
	if given == plan.Maybe && l.traced.Given(planned) == plan.Yes {
		return plan.Yes
	}
	return given
}

func (l layered) Resolve(planned plan.Value) any {
	value := l.Setting.Resolve(planned)
	unknown, isUnknown := value.(*document.Unknown)
	if !isUnknown {
		return value
	}
	isBlank := unknown.Optional && unknown.Resource == "" && len(unknown.Among)+len(unknown.Pieces) == 0
	// An output without source that mentions one ID may be that ID, or a list of it.
	isMisshapen := planned.IsList() && (unknown.Attribute == "id" || unknown.Attribute == "arn")
	if !isBlank && !isMisshapen {
		return value
	}
	if traced := l.traced.Resolve(planned); traced != nil {
		return traced
	}
	return value
}
