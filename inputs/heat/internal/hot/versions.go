package hot

import (
	"go.yaml.in/yaml/v3"

	"github.com/guard/guard/inputs/internal/tree"
)

// Version is a template version's date, so versions compare as text.
type Version string

// The versions, named after the releases that brought them.
const (
	Icehouse Version = "2013-05-23"
	Juno     Version = "2014-10-16"
	Kilo     Version = "2015-04-30"
	Liberty  Version = "2015-10-15"
	Mitaka   Version = "2016-04-08"
	Newton   Version = "2016-10-14"
	Ocata    Version = "2017-02-24"
	Pike     Version = "2017-09-01"
	Queens   Version = "2018-03-02"
	Rocky    Version = "2018-08-31"
	Wallaby  Version = "2021-04-16"
)

var aliases = map[string]Version{
	"newton": Newton, "ocata": Ocata, "pike": Pike, "queens": Queens, "rocky": Rocky, "wallaby": Wallaby,
}

// parseVersion gives the newest version, and false, for one that Heat does not know.
func parseVersion(written string) (Version, bool) {
	switch version := Version(written); version {
	case Icehouse, Juno, Kilo, Liberty, Mitaka, Newton, Ocata, Pike, Queens, Rocky, Wallaby:
		return version, true
	}
	if version, isAlias := aliases[written]; isAlias {
		return version, true
	}
	return Wallaby, false
}

// Lifetime says which versions have a function.
type Lifetime struct {
	Added Version
	// Removed is empty for a function that the newest version has.
	Removed Version
	// takesMap is set when the arguments are a mapping rather than a list.
	takesMap bool
}

var lifetimes = map[string]Lifetime{
	"get_param":           {Added: Icehouse},
	"get_resource":        {Added: Icehouse},
	"get_attr":            {Added: Icehouse},
	"get_file":            {Added: Icehouse},
	"list_join":           {Added: Icehouse},
	"str_replace":         {Added: Icehouse},
	"resource_facade":     {Added: Icehouse},
	"Ref":                 {Added: Icehouse, Removed: Juno},
	"Fn::Base64":          {Added: Icehouse, Removed: Juno},
	"Fn::GetAZs":          {Added: Icehouse, Removed: Juno},
	"Fn::Join":            {Added: Icehouse, Removed: Juno},
	"Fn::MemberListToMap": {Added: Icehouse, Removed: Juno},
	"Fn::Replace":         {Added: Icehouse, Removed: Juno},
	"Fn::ResourceFacade":  {Added: Icehouse, Removed: Juno},
	"Fn::Split":           {Added: Icehouse, Removed: Juno},
	"Fn::Select":          {Added: Icehouse, Removed: Liberty},
	"repeat":              {Added: Kilo, takesMap: true},
	"digest":              {Added: Kilo},
	"str_split":           {Added: Liberty},
	"map_merge":           {Added: Mitaka},
	"if":                  {Added: Newton},
	"yaql":                {Added: Newton, takesMap: true},
	"map_replace":         {Added: Newton},
	"filter":              {Added: Ocata},
	"str_replace_strict":  {Added: Ocata, takesMap: true},
	"make_url":            {Added: Pike, takesMap: true},
	"list_concat":         {Added: Pike},
	"list_concat_unique":  {Added: Pike},
	"contains":            {Added: Pike},
	"str_replace_vstrict": {Added: Pike, takesMap: true},
}

// Call is a function as it is written: a mapping with one key.
type Call struct {
	Name      string
	Key, Args *yaml.Node
	Lifetime
}

// Call reads a node as a function. The name of a later version's function counts only when
// its value is shaped like the arguments, since it may be meant as data.
func (v Version) Call(node *yaml.Node) (Call, bool) {
	if node == nil || node.Kind != yaml.MappingNode || len(node.Content) != 2 {
		return Call{}, false
	}
	key, args := node.Content[0], node.Content[1]
	lifetime, isFunction := lifetimes[key.Value]
	shape := yaml.SequenceNode
	if lifetime.takesMap {
		shape = yaml.MappingNode
	}
	if !isFunction || lifetime.Added > v && args.Kind != shape {
		return Call{}, false
	}
	return Call{Name: key.Value, Key: key, Args: args, Lifetime: lifetime}, true
}

// Form names the way of calling the function that came last, and the version that brought it.
func (c Call) Form() (string, Version) {
	count := 0
	if c.Args.Kind == yaml.SequenceNode {
		count = len(c.Args.Content)
	}
	switch {
	case c.Name == "list_join" && count > 2:
		return "list_join of several lists", Liberty
	case c.Name == "get_attr" && count == 1:
		return "get_attr with no attribute name", Liberty
	case c.Name == "if" && count == 2:
		return "if with two arguments", Wallaby
	case c.Name == "repeat" && tree.Get(c.Args, "permutations") != nil:
		return "permutations in repeat", Pike
	}
	return "the function " + c.Name, c.Added
}
