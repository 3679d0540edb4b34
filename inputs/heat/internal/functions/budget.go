package functions

import (
	"context"
	"fmt"

	"github.com/guard/guard/inputs/document"
)

// The limits on one stack with all that it nests.
const (
	maxValues = 5_000_000
	maxText   = 256 << 20
	maxDepth  = 400
)

// Budget bounds the work and memory that evaluating a stack may take.
// Once it is spent it stays spent, and functions give unknowns.
type Budget struct {
	ctx          context.Context
	values, text int
	err          error
}

// NewBudget returns a full budget, which also ends with the context.
func NewBudget(ctx context.Context) *Budget { return &Budget{ctx: ctx} }

// Err says which limit was passed.
func (b *Budget) Err() error {
	if b.err != nil {
		return b.err
	}
	return b.ctx.Err()
}

// Spend accounts for values and bytes of text, and reports whether they may be made.
func (b *Budget) Spend(values, text int) bool {
	b.values += values
	b.text += text
	switch {
	case b.err != nil:
	case b.values > maxValues:
		b.err = fmt.Errorf("the stack expands beyond the limit of %d values; split it or shrink its groups and repeats", maxValues)
	case b.text > maxText:
		b.err = fmt.Errorf("the stack's text grows beyond the limit of %d MiB; split the stack", maxText>>20)
	}
	return b.Err() == nil
}

// Weigh spends what a value takes once written out, however much of it is shared.
func (b *Budget) Weigh(value any) bool { return b.weigh(value, 0) }

func (b *Budget) weigh(value any, depth int) bool {
	if depth > maxDepth && b.err == nil {
		b.err = fmt.Errorf("a value is nested beyond the limit of %d levels", maxDepth)
	}
	switch value := value.(type) {
	case string:
		return b.Spend(1, len(value))
	case *document.Unknown:
		return b.Spend(len(value.Among), len(value.Attribute)+len(value.Name)) && b.weigh(value.Pieces, depth)
	case []any:
		for _, inner := range value {
			if !b.weigh(inner, depth+1) {
				return false
			}
		}
	case map[string]any:
		for key, inner := range value {
			if !b.Spend(0, len(key)) || !b.weigh(inner, depth+1) {
				return false
			}
		}
	}
	return b.Spend(1, 0)
}
