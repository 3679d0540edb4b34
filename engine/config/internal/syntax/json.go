package syntax

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/go-json-experiment/json/jsontext"
)

func indexJSON(text []byte) (lines, *failure) {
	const deepest = 100
	index, counter := lines{}, lineCounter{text: text}
	decoder := jsontext.NewDecoder(bytes.NewReader(text))
	if decoder.PeekKind() != '{' {
		return nil, &failure{1, notAMapping + ", between { and }, and no comments"}
	}
	for {
		if _, err := decoder.ReadToken(); err != nil {
			failed := explainJSON(err)
			if syntactic, isSyntactic := errors.AsType[*jsontext.SyntacticError](err); isSyntactic {
				failed.line = counter.at(int(syntactic.ByteOffset))
			}
			return nil, failed
		}
		line, path := counter.at(int(decoder.InputOffset())), ""
		switch depth := decoder.StackDepth(); {
		case depth > deepest:
			return nil, &failure{line, fmt.Sprintf("values are nested beyond %d levels", deepest)}
		case depth == 0 && len(bytes.TrimSpace(text[decoder.InputOffset():])) > 0:
			return nil, &failure{line, "more text follows the closing bracket"}
		case depth == 0:
			return index, nil
		}
		for step := range decoder.StackPointer().Tokens() {
			path = below(path, step)
		}
		if index[path] == 0 {
			index[path] = line
		}
	}
}

func explainJSON(err error) *failure {
	syntactic, isSyntactic := errors.AsType[*jsontext.SyntacticError](err)
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return &failure{cause: "the file ends too early; it was cut short or lacks a closing bracket"}
	case !isSyntactic:
		return &failure{cause: "a number is too large"}
	case errors.Is(err, jsontext.ErrDuplicateName):
		return &failure{cause: fmt.Sprintf("key %q is already defined", syntactic.JSONPointer.LastToken())}
	}
	return &failure{cause: "look for a missing or extra comma, quote or bracket, a comment or a bad escape"}
}
