package cloudformation

import (
	"bytes"
	"regexp"
	"slices"

	"github.com/go-json-experiment/json/jsontext"
)

var (
	sections = []string{
		"AWSTemplateFormatVersion", "Description", "Metadata", "Parameters", "Rules", "Mappings", "Conditions",
		"Transform", "Globals", "Hooks", "Resources", "Outputs",
	}
	// foreignKeys mark the files of other tools that have a top-level Resources, such as CodeDeploy's AppSpec.
	foreignKeys = []string{"version", "apiVersion", "heat_template_version", "ROSTemplateFormatVersion"}

	keyLine       = regexp.MustCompile(`^["']?([\w:-]+?)["']?\s*:(\s|$)`)
	resourceType  = regexp.MustCompile(`\bType["']?\s*:\s*["'!]?\w+::\w`)
	templateStart = regexp.MustCompile(`\b(AWSTemplateFormatVersion|Resources)["']?\s*:`)
)

// Recognise reports whether data may be a template or a change set, even a broken one.
func Recognise(data []byte) bool {
	if !slices.ContainsFunc([]string{"Resources", "AWSTemplateFormatVersion", "AWS::", "ChangeSet", "ResourceChange"},
		func(word string) bool { return bytes.Contains(data, []byte(word)) }) {
		return false
	}
	var keys []string
	broken := false
	if bytes.HasPrefix(bytes.TrimSpace(data), []byte("{")) {
		keys, broken = topKeysOfJSON(data)
	} else {
		keys = topKeysOfYAML(data)
	}
	has := func(key string) bool { return slices.Contains(keys, key) }
	onlySections := !slices.ContainsFunc(keys, func(key string) bool { return !slices.Contains(sections, key) })
	switch {
	case has("AWSTemplateFormatVersion"):
		return true
	case has("Changes"):
		return has("ChangeSetId") || has("ChangeSetName") || bytes.Contains(data, []byte("ResourceChange"))
	case has("ChangeSetId") && has("ExecutionStatus"):
		return true
	case slices.ContainsFunc(foreignKeys, has):
		return false
	case has("Resources"):
		return onlySections || resourceType.Match(data)
	}
	return onlySections && (has("Transform") || broken && templateStart.Match(data))
}

// topKeysOfJSON returns the names in the outermost object, up to the first syntax error.
func topKeysOfJSON(data []byte) (keys []string, broken bool) {
	decoder := jsontext.NewDecoder(bytes.NewBuffer(data), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	if _, err := decoder.ReadToken(); err != nil {
		return nil, true
	}
	for decoder.PeekKind() != '}' {
		key, err := decoder.ReadToken()
		if err != nil {
			return keys, true
		}
		keys = append(keys, key.String())
		if decoder.SkipValue() != nil {
			return keys, true
		}
	}
	return keys, false
}

// topKeysOfYAML returns the keys that are indented no further than the first line.
func topKeysOfYAML(data []byte) []string {
	var keys []string
	margin := -1
	for line := range bytes.Lines(data) {
		text := bytes.TrimLeft(line, " \t")
		indent := len(line) - len(text)
		if margin >= 0 && indent > margin || len(bytes.TrimSpace(text)) == 0 ||
			text[0] == '#' || text[0] == '%' || bytes.HasPrefix(text, []byte("---")) {
			continue
		}
		if bytes.HasPrefix(text, []byte("```")) {
			return nil // Markdown that quotes a template.
		}
		margin = indent
		if match := keyLine.FindSubmatch(text); match != nil {
			keys = append(keys, string(match[1]))
		}
	}
	return keys
}
