package mapping

import (
	"github.com/guard/guard/inputs/document"
	"github.com/guard/guard/inputs/internal/link"
)

// echo says that the state repeats a separate resource in a block of another: a route, in the
// `route` of the table that its RouteTableId names.
type echo struct {
	By   string `yaml:"by"`
	Type string `yaml:"type"`
	In   string `yaml:"in"`
}

// dropEcho settles whether the block is a dynamic one. Were it written, the plan would remove
// the separate resource from it; so if it stays as it is, it only comes from the state.
// A resource that goes away may also have moved into the block, which leaves that in doubt.
func dropEcho(index *link.Index, separate satellite) {
	echo := separate.entry.Echo
	if echo.In == "" || separate.Action == document.Create {
		return
	}
	holder := index.Find(separate.Resource, document.Path{echo.By}.In(separate.Properties), echo.Type)
	if holder == nil {
		return
	}
	source, isMapped := holder.Source.(*locator)
	_, isKnown := document.Path{echo.In}.In(holder.Native.Values).([]any)
	if !isMapped || !isKnown || source.subject.unwritten[echo.In] != Maybe {
		return
	}
	properties, _ := holder.Properties.(map[string]any)
	property := source.subject.entry.root.child(echo.In).steps.String()
	if separate.Action != document.Delete {
		delete(properties, property)
	} else if properties[property] != nil {
		properties[property] = &document.Unknown{Optional: true}
	}
}
