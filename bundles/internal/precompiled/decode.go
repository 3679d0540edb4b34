package precompiled

import (
	"encoding/json"
	"errors"
	"strconv"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
)

const maxPadding = 32

var errDamaged = errors.New("the compiled rules are damaged")

// Decoder shares the terms of names and texts among the rules that it reads. It is for one goroutine.
type Decoder struct {
	rest   string
	shared map[string]*ast.Term
	at     *ast.Location
	// defined holds the path of each definition below data, such as "guard.finding".
	defined map[string]bool
}

// NewDecoder returns a decoder that reads a reference to each path among the keys as one to a builtin.
// It makes one step of each path that is defined, as in data["guard.finding"], since OPA walks a path at every use.
func NewDecoder(replaced map[string]*ast.Builtin, defined map[string]bool) *Decoder {
	d := &Decoder{shared: map[string]*ast.Term{}, defined: defined}
	for path, builtin := range replaced {
		d.shared[string(markNames)+path] = ast.NewTerm(builtin.Ref())
	}
	return d
}

// Decode reads what Encode wrote of a file's rules. Each expression is placed on its rule's line.
// The rules are named by their path, and belong in the package data.
func (d *Decoder) Decode(code, file, path string) (rules []*ast.Rule, err error) {
	// Text that is cut off or garbled ends in a failed index or type assertion.
	defer func() {
		if recover() != nil {
			rules, err = nil, errDamaged
		}
	}()
	name := ast.VarTerm(path)
	for d.rest = code; d.rest != ""; {
		rules = append(rules, d.rule(file, name))
	}
	return rules, nil
}

// takes moves past a mark, if that is next.
func (d *Decoder) takes(mark byte) bool {
	if d.rest == "" || d.rest[0] != mark {
		return false
	}
	d.rest = d.rest[1:]
	return true
}

func (d *Decoder) word() string {
	end := strings.IndexByte(d.rest, ' ')
	word := d.rest[:end]
	d.rest = d.rest[end+1:]
	return word
}

func (d *Decoder) rule(file string, name *ast.Term) *ast.Rule {
	rule := &ast.Rule{Default: d.takes(markDefault)}
	row, _ := d.term().Value.(ast.Number).Int()
	d.at = &ast.Location{File: file, Row: row, Col: 1}
	rule.Location, rule.Head = d.at, &ast.Head{Reference: d.list(), Args: d.list(), Key: d.term(), Value: d.term(), Location: d.at}
	if rule.Head.Reference[0] = name; len(rule.Head.Reference) == 1 {
		rule.Head.Name = name.Value.(ast.Var)
	}
	if rule.Body = d.body(); d.takes(markElse) {
		rule.Else = d.rule(file, name)
	}
	return rule
}

func (d *Decoder) body() (body ast.Body) {
	for !d.takes(markEnd) {
		expr := &ast.Expr{Index: len(body), Negated: d.takes(markNot), Location: d.at}
		switch {
		case d.takes(markCall):
			expr.Terms = d.list()
		case d.takes(markEvery):
			expr.Terms = &ast.Every{Key: d.term(), Value: d.term(), Domain: d.term(), Body: d.body(), Location: d.at}
		default:
			expr.Terms = d.term()
		}
		for d.takes(markWith) {
			expr.With = append(expr.With, &ast.With{Target: d.term(), Value: d.term(), Location: d.at})
		}
		body = append(body, expr)
	}
	return body
}

func (d *Decoder) list() (terms []*ast.Term) {
	if d.takes(markEnd) {
		return nil
	}
	for terms = make([]*ast.Term, 0, 4); !d.takes(markEnd); {
		terms = append(terms, d.term())
	}
	return terms
}

func (d *Decoder) term() *ast.Term {
	mark := d.rest[0]
	switch mark {
	case markText:
		quoted, _ := strconv.QuotedPrefix(d.rest) // An empty one fails in atom.
		d.rest = d.rest[len(quoted):]
		return d.atom(quoted)
	case markNumber, markVariable, markLocal, markNames:
		return d.atom(d.word())
	}
	switch d.rest = d.rest[1:]; mark {
	case markNothing:
		return nil
	case markNull:
		return ast.InternedNullTerm
	case markTrue, markFalse:
		return ast.InternedTerm(mark == markTrue)
	case markReference:
		return d.reference(d.list())
	case markArray:
		return ast.ArrayTerm(d.list()...)
	case markSet:
		return ast.SetTerm(d.list()...)
	case markObject:
		object := ast.NewObject()
		for !d.takes(markEnd) {
			object.Insert(d.term(), d.term())
		}
		return ast.NewTerm(object)
	case markArrayBuilder:
		return ast.ArrayComprehensionTerm(d.term(), d.body())
	case markSetBuilder:
		return ast.SetComprehensionTerm(d.term(), d.body())
	case markMapBuilder:
		return ast.ObjectComprehensionTerm(d.term(), d.term(), d.body())
	}
	panic(errDamaged)
}

func (d *Decoder) reference(ref ast.Ref) *ast.Term {
	if ref[0].Equal(ast.DefaultRootDocument) {
		var dotted string
		for i := 1; i < len(ref); i++ {
			step, _ := ref[i].Value.(ast.String)
			if dotted += "." + string(step); d.defined[dotted[1:]] {
				return ast.NewTerm(append(ast.Ref{ref[0], ast.StringTerm(dotted[1:])}, ref[i+1:]...))
			}
		}
	}
	return ast.NewTerm(ref)
}

// atom returns the term for a word with its mark.
func (d *Decoder) atom(marked string) *ast.Term {
	term := d.shared[marked]
	if term != nil {
		return term
	}
	switch word := marked[1:]; marked[0] {
	case markText:
		text, _ := strconv.Unquote(marked) // QuotedPrefix has checked it.
		term = ast.StringTerm(text)
	case markNumber:
		term = ast.NumberTerm(json.Number(word))
	case markVariable:
		term = ast.VarTerm(word)
	case markLocal:
		// OPA finds a variable by comparing names, which is quickest when their lengths differ.
		number, _ := strconv.Atoi(word) // Encode wrote it.
		term = ast.VarTerm(localPrefix + word + strings.Repeat("_", min(number, maxPadding)) + localSuffix)
	default:
		var ref ast.Ref
		for name := range strings.SplitSeq(word, ".") {
			if ref == nil {
				ref = append(ref, ast.VarTerm(name))
			} else {
				ref = append(ref, ast.InternedTerm(name))
			}
		}
		term = d.reference(ref)
	}
	d.shared[marked] = term
	return term
}
