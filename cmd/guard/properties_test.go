package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"go.yaml.in/yaml/v3"

	"github.com/guard/guard/bundles"
	"github.com/guard/guard/engine"
	"github.com/guard/guard/inputs"
	"github.com/guard/guard/inputs/document"
)

// sample is the main file of a case, read by itself, with a source of chance that is seeded by its name.
type sample struct {
	*testing.T
	rules   *bundles.Set
	checker *engine.Engine
	random  *rand.Rand
	text    []byte
}

func forEachSample(t *testing.T, names []string, property func(s sample)) {
	t.Helper()
	rules, err := bundles.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	checker := engine.New(rules, engine.Options{Workers: 8})
	for _, name := range names {
		files, _ := filepath.Glob("testdata/cases/*/*/" + name)
		if len(files) == 0 {
			t.Fatalf("no case has a %s", name)
		}
		for _, file := range files {
			folder := strings.TrimPrefix(filepath.ToSlash(filepath.Dir(file)), "testdata/cases/")
			// These are about encodings and broken files.
			if strings.HasPrefix(folder, "inputs/") {
				continue
			}
			text, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			seed := uint64(crc32.ChecksumIEEE([]byte(folder)))
			t.Run(folder, func(t *testing.T) { property(sample{t, rules, checker, rand.New(rand.NewPCG(seed, 1)), text}) })
		}
	}
}

var (
	templateNames = []string{"template.yaml", "template.json", "stack.template.json", "main.yaml"}
	sampleNames   = append([]string{"plan.json"}, templateNames...)
)

func (s sample) load(text []byte) *document.Document {
	s.Helper()
	docs, err := inputs.Load(s.Context(), []string{"input"}, inputs.Options{FS: fstest.MapFS{"input": {Data: text}}})
	if err != nil {
		s.Fatal(err)
	}
	return docs[0]
}

func (s sample) check(doc *document.Document) []engine.Finding {
	s.Helper()
	result, err := s.checker.Check(s.Context(), []*document.Document{doc}, engine.Defaults(s.rules))
	if err != nil {
		s.Fatal(err)
	}
	return result.Findings
}

// verdicts leaves out lines and wording, and how often a rule says the same of a resource.
func (s sample) verdicts(text []byte, rename func(string) string) []string {
	var verdicts []string
	for _, finding := range s.check(s.load(text)) {
		// Of the members of a cycle or a clashing pair, the name decides which one is blamed.
		judged := strings.Fields(rename(finding.Resource + " " + strings.Join(finding.Related, " ")))
		slices.Sort(judged)
		verdicts = append(verdicts, fmt.Sprint(finding.Rule, " ", finding.Status, " ", judged))
	}
	slices.Sort(verdicts)
	return slices.Compact(verdicts)
}

func sameNames(text string) string { return text }

func (s sample) expectSameVerdicts(changed []byte, rename func(string) string) {
	s.Helper()
	want, got := s.verdicts(s.text, rename), s.verdicts(changed, sameNames)
	for _, verdict := range slices.Concat(want, got) {
		if wanted := slices.Contains(want, verdict); wanted != slices.Contains(got, verdict) {
			s.Errorf("found only in the original (%t) or the copy (%t): %s", wanted, !wanted, verdict)
		}
	}
}

// tree returns the sample with the long form of each short tag, which JSON can spell too.
func (s sample) tree() *yaml.Node {
	var root yaml.Node
	if err := yaml.Unmarshal(s.text, &root); err != nil {
		s.Fatal(err)
	}
	visit(&root, func(node *yaml.Node) {
		if name := node.Tag; strings.HasPrefix(name, "!") && !strings.HasPrefix(name, "!!") {
			if name = name[1:]; name != "Ref" && name != "Condition" {
				name = "Fn::" + name
			}
			argument := *node
			argument.Tag, argument.Style = "", argument.Style&^yaml.TaggedStyle
			*node = yaml.Node{Kind: yaml.MappingNode, Content: []*yaml.Node{{Kind: yaml.ScalarNode, Value: name}, &argument}}
		}
	})
	return root.Content[0]
}

func visit(node *yaml.Node, change func(*yaml.Node)) {
	for _, child := range node.Content {
		visit(child, change)
	}
	change(node)
}

func asJSON(node *yaml.Node) string {
	parts := make([]string, len(node.Content))
	for i, child := range node.Content {
		parts[i] = asJSON(child)
	}
	switch node.Kind {
	case yaml.AliasNode:
		return asJSON(node.Alias)
	case yaml.SequenceNode:
		return "[" + strings.Join(parts, ",\n") + "]"
	case yaml.MappingNode:
		var entries []string
		for pair := range slices.Chunk(parts, 2) {
			entries = append(entries, `"`+strings.Trim(pair[0], `"`)+`": `+pair[1])
		}
		return "{" + strings.Join(entries, ",\n") + "}"
	}
	if node.ShortTag() == "!!null" {
		return "null"
	}
	if node.Style == 0 && json.Valid([]byte(node.Value)) {
		return node.Value
	}
	quoted, _ := json.Marshal(node.Value)
	return string(quoted)
}

func TestJSONAndYAMLGiveTheSameFindings(t *testing.T) {
	forEachSample(t, templateNames, func(s sample) {
		root := s.tree()
		if !json.Valid(s.text) {
			s.expectSameVerdicts([]byte(asJSON(root)), sameNames)
			return
		}
		visit(root, func(node *yaml.Node) { node.Style &^= yaml.FlowStyle })
		text, err := yaml.Marshal(root)
		if err != nil {
			s.Fatal(err)
		}
		s.expectSameVerdicts(text, sameNames)
	})
}

func TestKeyOrderChangesNoFinding(t *testing.T) {
	forEachSample(t, sampleNames, func(s sample) {
		root := s.tree()
		visit(root, func(node *yaml.Node) {
			if entries := node.Content; node.Kind == yaml.MappingNode {
				s.random.Shuffle(len(entries)/2, func(i, j int) {
					entries[2*i], entries[2*j] = entries[2*j], entries[2*i]
					entries[2*i+1], entries[2*j+1] = entries[2*j+1], entries[2*i+1]
				})
			}
		})
		s.expectSameVerdicts([]byte(asJSON(root)), sameNames)
	})
}

func TestWorkerCountChangesNoFinding(t *testing.T) {
	var alone *engine.Engine
	forEachSample(t, sampleNames, func(s sample) {
		if alone == nil {
			alone = engine.New(s.rules, engine.Options{Workers: 1})
		}
		want := s.check(s.load(s.text))
		if s.checker = alone; !reflect.DeepEqual(s.check(s.load(s.text)), want) {
			s.Error("one worker and eight give different findings")
		}
	})
}

var (
	// A name of one word could also be a key or a value, so only compound ones are replaced.
	compoundName = regexp.MustCompile(`\b([A-Z][a-z]+[A-Z0-9]\w*|[a-z]+_\w+)`)
	plannedName  = regexp.MustCompile(`\b(aws_\w+(?:\.|",\s*"name":\s*"))([\w-]+)`)
)

func TestRenamingChangesNoFinding(t *testing.T) {
	forEachSample(t, sampleNames, func(s sample) {
		doc, salt := s.load(s.text), s.random.Uint32()
		spelled, _ := json.Marshal(slices.Collect(maps.Values(doc.Resources)))
		newName := func(name string) string {
			return fmt.Sprintf("n%08x", crc32.Update(salt, crc32.IEEETable, []byte(name)))
		}
		pattern, replace := compoundName, func(name string) string {
			isVocabulary := bytes.Contains(spelled, []byte(`"`+name+`":`)) || bytes.Contains(s.text, []byte("::"+name))
			// A name that a loop makes is not declared in the text.
			if doc.Resources[name] == nil || isVocabulary || !regexp.MustCompile(`\b`+name+`"?:`).Match(s.text) {
				return name
			}
			return newName(name)
		}
		if doc.Format == "terraform" {
			pattern, replace = plannedName, func(found string) string {
				parts := plannedName.FindStringSubmatch(found)
				return parts[1] + newName(parts[2])
			}
		}
		rename := func(text string) string { return pattern.ReplaceAllStringFunc(text, replace) }
		s.expectSameVerdicts([]byte(rename(string(s.text))), rename)
	})
}

// hide makes about one in eight of the values in a collection unknown, at any depth.
func (s sample) hide(resource *document.Resource, path document.Path, value any) any {
	switch value := value.(type) {
	case map[string]any:
		hidden := maps.Clone(value)
		for _, key := range slices.Sorted(maps.Keys(value)) {
			hidden[key] = s.perhapsHide(resource, append(path, key), value[key])
		}
		return hidden
	case []any:
		hidden := slices.Clone(value)
		for i, item := range value {
			hidden[i] = s.perhapsHide(resource, append(path, i), item)
		}
		return hidden
	}
	return value
}

func (s sample) perhapsHide(resource *document.Resource, path document.Path, value any) any {
	if _, isUnknown := value.(*document.Unknown); !isUnknown && value != nil && s.random.IntN(8) == 0 {
		maps.DeleteFunc(resource.Links, func(linked string, _ []string) bool { return strings.HasPrefix(linked+".", path.String()+".") })
		return &document.Unknown{Optional: true}
	}
	return s.hide(resource, path, value)
}

func TestUnknownValuesCreateNoFailure(t *testing.T) {
	forEachSample(t, sampleNames, func(s sample) {
		failed := map[[2]string]bool{}
		for _, finding := range s.check(s.load(s.text)) {
			for _, address := range append(finding.Related, finding.Resource) {
				failed[[2]string{finding.Rule, address}] = failed[[2]string{finding.Rule, address}] || finding.Status == engine.Fail
			}
		}
		for range 3 {
			doc := s.load(s.text)
			for _, address := range slices.Sorted(maps.Keys(doc.Resources)) {
				resource := doc.Resources[address]
				resource.Properties = s.hide(resource, nil, resource.Properties)
			}
			for _, finding := range s.check(doc) {
				if finding.Status == engine.Fail && !failed[[2]string{finding.Rule, finding.Resource}] {
					properties, _ := json.Marshal(doc.Resources[finding.Resource])
					s.Errorf("%s fails on %s", finding.Rule, properties)
				}
			}
		}
	})
}
