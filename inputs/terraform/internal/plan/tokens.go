package plan

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/go-json-experiment/json/jsontext"
)

// maxDepth is how deep a plan's JSON may nest. Each level of modules takes three.
const maxDepth = 1000

// maxValues bounds memory, of which a small value takes forty times its text. A resource has a few hundred.
const maxValues = 10_000_000

var (
	errTooMany = fmt.Errorf("the plan holds more than the limit of %d values", maxValues)
	errTooDeep = fmt.Errorf("the plan nests deeper than the limit of %d levels", maxDepth)
	errShape   = errors.New("a value is not of the kind that a plan has there")
)

// tokens reads JSON in one pass. After the first error it reads nothing more,
// so that callers need not check each step.
type tokens struct {
	ctx     context.Context
	decoder *jsontext.Decoder
	err     error
	// names holds one copy of each key, since a plan repeats a few hundred of them endlessly.
	names  map[string]string
	values int
}

func newTokens(ctx context.Context, data []byte) *tokens {
	return &tokens{ctx: ctx, decoder: jsontext.NewDecoder(bytes.NewBuffer(data)), names: map[string]string{}}
}

func (t *tokens) fail(err error) {
	if t.err == nil {
		t.err = err
	}
}

func (t *tokens) peek() jsontext.Kind {
	if t.err != nil {
		return 0
	}
	return t.decoder.PeekKind()
}

// raw returns the next value as written. It is valid until the next read.
func (t *tokens) raw() jsontext.Value {
	if t.err != nil {
		return nil
	}
	value, err := t.decoder.ReadValue()
	t.fail(err)
	return value
}

func (t *tokens) skip() {
	t.raw()
}

// open enters an object or an array, and reports false when there is none to read.
func (t *tokens) open(kind jsontext.Kind) bool {
	if !t.expect(kind) {
		return false
	}
	if t.decoder.StackDepth() >= maxDepth {
		t.fail(errTooDeep)
		return false
	}
	_, err := t.decoder.ReadToken()
	t.fail(err)
	return err == nil
}

// expect reports whether a value of a kind is next. It passes over null and fails on the rest.
func (t *tokens) expect(kind jsontext.Kind) bool {
	found := t.peek()
	if found == kind {
		return true
	}
	if t.skip(); found != 'n' {
		t.fail(errShape)
	}
	return false
}

// more reports whether the object or array goes on, and else leaves it.
func (t *tokens) more() bool {
	kind := t.peek()
	if kind != '}' && kind != ']' && kind != 0 {
		return true
	}
	if t.err == nil {
		_, err := t.decoder.ReadToken()
		t.fail(err)
	}
	return false
}

// members yields each key of an object. The caller must read the value.
func (t *tokens) members(yield func(key string) bool) {
	if !t.open('{') {
		return
	}
	for t.more() {
		if key := t.name(); t.err != nil || !yield(key) {
			return
		}
	}
}

// items yields once for each item of an array. The caller must read it.
func (t *tokens) items(yield func() bool) {
	if !t.open('[') {
		return
	}
	for t.more() {
		if !yield() {
			return
		}
	}
}

func (t *tokens) unquoted() []byte {
	if !t.expect('"') {
		return nil
	}
	quoted := t.raw()
	if t.err != nil {
		return nil
	}
	if bytes.IndexByte(quoted, '\\') < 0 {
		return quoted[1 : len(quoted)-1]
	}
	text, err := jsontext.AppendUnquote(nil, quoted)
	t.fail(err)
	return text
}

func (t *tokens) text() string {
	return string(t.unquoted())
}

// name reads a string that is likely to come again.
func (t *tokens) name() string {
	text := t.unquoted()
	name, seen := t.names[string(text)]
	if !seen {
		name = string(text)
		t.names[name] = name
	}
	return name
}

func (t *tokens) texts() []string {
	var texts []string
	for range t.items {
		texts = append(texts, t.text())
	}
	return texts
}

func (t *tokens) flag() bool {
	value := t.value()
	if _, isBool := value.(bool); !isBool && value != nil {
		t.fail(errShape)
	}
	return value == true
}

// value reads anything, with numbers as json.Number.
func (t *tokens) value() any {
	if t.values++; t.values > maxValues {
		t.fail(errTooMany)
	}
	switch kind := t.peek(); kind {
	case '{':
		return mapOf(t, t.value)
	case '[':
		list := []any{}
		for range t.items {
			list = append(list, t.value())
		}
		return list
	case '"':
		return t.text()
	case '0':
		return json.Number(t.raw())
	case 't', 'f':
		t.skip()
		return kind == 't'
	}
	t.skip()
	return nil
}

func mapOf[V any](t *tokens, read func() V) map[string]V {
	entries := map[string]V{}
	for key := range t.members {
		entries[key] = read()
	}
	return entries
}

// mask reads a mask and leaves out what is false. With shapes, a list or map that holds
// nothing true remains as an empty one.
func (t *tokens) mask(shapes bool) any {
	switch t.peek() {
	case '{':
		var entries map[string]any
		for key := range t.members {
			if mask := t.mask(shapes); mask != nil {
				if entries == nil {
					entries = map[string]any{}
				}
				entries[key] = mask
			}
		}
		if entries != nil || shapes {
			return entries
		}
	case '[':
		var items []any
		length := 0
		for range t.items {
			if mask := t.mask(shapes); mask != nil {
				items = append(append(items, make([]any, length-len(items))...), mask)
			}
			length++
		}
		if items != nil || shapes {
			return items
		}
	default:
		if t.flag() {
			return true
		}
	}
	return nil
}
